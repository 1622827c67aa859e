// For readers that look at a JSON file's shape before they parse it.

#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "oddswright/io/text_input.h"

namespace google::protobuf {
class Message;
}

namespace oddswright::io {

// The rest of `input`, once it is known to be one JSON value, nested at most 64 deep, with no key
// twice in an object. A syntax error names its line.
absl::StatusOr<std::string> ReadJsonText(TextInput& input);

// ReadJson for text that came from `input`.
absl::Status ParseJson(const std::string& text, const TextInput& input,
                       google::protobuf::Message& message);

}  // namespace oddswright::io
