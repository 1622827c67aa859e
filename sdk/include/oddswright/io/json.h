// Messages as proto JSON.

#pragma once

#include <iosfwd>
#include <string>

#include "absl/status/status.h"
#include "oddswright/io/text_input.h"

namespace google::protobuf {
class Message;
}

namespace oddswright::io {

// Replaces `message` with the rest of `input`. Besides proto JSON, it takes names in any letter
// case, enum values without their prefix, one value for a list of one, and the short forms of
// ReadBets. An unknown or repeated field is an error, since ignoring a rule would give odds for
// another game.
absl::Status ReadJson(TextInput& input, google::protobuf::Message& message);

enum class JsonStyle { kIndented, kOneLine };

// Ends in a newline. Zeros and empty lists are written out; absent optional fields are not.
std::string ToJson(const google::protobuf::Message& message,
                   JsonStyle style = JsonStyle::kIndented);

// The same text, written as it is made.
void WriteJson(const google::protobuf::Message& message, std::ostream& out,
               JsonStyle style = JsonStyle::kIndented);

}  // namespace oddswright::io
