// Messages from JSON as people write it, and back.

#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

#include "absl/status/status.h"

namespace google::protobuf {
class Message;
}

namespace oddswright::io {

// Replaces `message` with `value`, in any of the forms that ReadJson takes. An error names the
// field.
absl::Status MessageFromJson(nlohmann::json value, google::protobuf::Message& message);

// The same for strict proto JSON, which needs no room for a parsed copy.
absl::Status MessageFromProtoJson(const std::string& text, google::protobuf::Message& message);

// On one line, without the fields that are not set, and with "tie" for WINNER_TIE.
std::string JsonAsTyped(const google::protobuf::Message& message);

}  // namespace oddswright::io
