// Messages between a client's form and gRPC's, by their descriptors.

#pragma once

#include <memory>
#include <string>

#include "absl/status/statusor.h"

namespace google::protobuf {
class Descriptor;
class Message;
}  // namespace google::protobuf

namespace oddswright::web {

enum class Codec { kJson, kProto };

// JSON may take any form that io::ReadJson does. An error names its field as the services would.
absl::StatusOr<std::unique_ptr<google::protobuf::Message>> Decode(
    const google::protobuf::Descriptor& type, Codec codec, const std::string& text);

// On one line, with no newline.
std::string JsonOf(const google::protobuf::Message& message);

absl::StatusOr<std::string> ToWire(const google::protobuf::Descriptor& type, Codec codec,
                                   const std::string& text);
absl::StatusOr<std::string> FromWire(const google::protobuf::Descriptor& type, Codec codec,
                                     std::string bytes);

}  // namespace oddswright::web
