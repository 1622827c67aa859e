#include "oddswright/io/json.h"

#include <google/protobuf/message.h>
#include <google/protobuf/util/json_util.h>

#include <nlohmann/json.hpp>
#include <stdexcept>

#include "base/status_macros.h"
#include "sdk/src/io/json_text.h"
#include "sdk/src/io/message_json.h"

namespace oddswright::io {
namespace {

// Protobuf 26 renamed this option.
void PrintZeros(auto& options) {
  if constexpr (requires { options.always_print_fields_with_no_presence; }) {
    options.always_print_fields_with_no_presence = true;
  } else {
    options.always_print_primitive_fields = true;
  }
}

}  // namespace

absl::Status ReadJson(TextInput& input, google::protobuf::Message& message) {
  ASSIGN_OR_RETURN(const std::string text, ReadJsonText(input));
  const absl::Status status = MessageFromJson(nlohmann::json::parse(text), message);
  return status.ok() ? status : input.Error(std::string(status.message()));
}

std::string ToJson(const google::protobuf::Message& message, JsonStyle style) {
  google::protobuf::util::JsonPrintOptions options;
  options.add_whitespace = style == JsonStyle::kIndented;
  PrintZeros(options);
  std::string json;
  const auto printed = google::protobuf::util::MessageToJsonString(message, &json, options);
  if (!printed.ok()) throw std::invalid_argument(printed.ToString());
  if (!json.ends_with('\n')) json += '\n';
  return json;
}

}  // namespace oddswright::io
