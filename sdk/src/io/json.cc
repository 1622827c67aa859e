#include "oddswright/io/json.h"

#include <google/protobuf/message.h>
#include <google/protobuf/util/json_util.h>

#include <stdexcept>

#include "base/status_macros.h"
#include "base/text.h"
#include "fmt/core.h"
#include "sdk/src/io/json_text.h"

namespace oddswright::io {
namespace {

constexpr size_t kMaxProblemBytes = 300;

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
  return ParseJson(text, input, message);
}

absl::Status ParseJson(const std::string& text, const TextInput& input,
                       google::protobuf::Message& message) {
  message.Clear();
  const auto parsed = google::protobuf::util::JsonStringToMessage(text, &message);
  if (parsed.ok()) return absl::OkStatus();
  const std::string problem(parsed.message());
  return input.Error(fmt::format("this is not a valid {}: {}",
                                 std::string(message.GetDescriptor()->name()),
                                 Printable(Utf8Prefix(problem, kMaxProblemBytes))));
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
