// JSON as text: whether a file is JSON, and what is wrong with it.

#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "oddswright/io/text_input.h"

namespace oddswright::io {

// Whether a file with these first lines is meant as JSON. "[Table 3]" is a title.
bool OpensJson(std::span<const std::string> first_lines);

struct JsonFault {
  std::string problem;
  std::optional<int64_t> lines_before;  // Empty if the fault has no one place.
};

// Empty if `text` is one JSON value, nested at most 64 deep, with no key twice in an object.
std::optional<JsonFault> FindJsonFault(std::string_view text);

// The rest of `input`, once it is known to have no such fault.
absl::StatusOr<std::string> ReadJsonText(TextInput& input);

// The text of a valid JSON string, which is given with its quotation marks.
std::string TextOfJsonString(std::string_view json);

// Users' text as a JSON string, with escapes for whatever could steer a terminal.
std::string JsonString(const std::string& text);

}  // namespace oddswright::io
