#include "sdk/cli/command/values.h"

#include <charconv>
#include <cmath>
#include <limits>
#include <string_view>

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"

namespace oddswright::cli {
namespace {

std::string_view Bare(std::string_view text) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  return text.substr(text.starts_with('+') ? 1 : 0);
}

template <typename Number>
bool ReadAllOf(std::string_view text, Number& number) {
  const std::from_chars_result read =
      std::from_chars(text.data(), text.data() + text.size(), number);
  return read.ec == std::errc() && read.ptr == text.data() + text.size();
}

// Drops separators that stand before groups of three, so that "1,5" stays an error.
std::string Ungrouped(std::string_view text) {
  std::string digits(text);
  for (size_t end = digits.size(); end > 4 && (digits[end - 4] == ',' || digits[end - 4] == '_');
       end -= 4) {
    digits.erase(end - 4, 1);
  }
  return digits;
}

template <typename Integer>
absl::Status ParseInteger(const std::string& text, Integer& value) {
  using Range = std::numeric_limits<Integer>;
  const std::string digits = Ungrouped(Bare(text));
  if (ReadAllOf(digits, value)) return absl::OkStatus();
  constexpr double kExactInDouble = 0x1p53;
  double number = 0;
  const bool whole =
      ReadAllOf(digits, number) && number == std::floor(number) &&
      (digits.find('.') == std::string::npos || digits.find_first_of("eE") != std::string::npos);
  if (!whole) return InvalidField("", fmt::format("{} is not a whole number", Quoted(text)));
  if (std::abs(number) > kExactInDouble || number < static_cast<double>(Range::min()) ||
      number > static_cast<double>(Range::max())) {
    const bool negative = number < 0 && Range::min() == 0;
    return InvalidField("", fmt::format("{} is {}", Quoted(text),
                                        negative ? "negative; it must be 0 or more" : "too large"));
  }
  value = static_cast<Integer>(number);
  return absl::OkStatus();
}

template <typename Number>
absl::Status ParseList(const std::string& text, std::vector<Number>& values) {
  for (size_t start = 0, end = 0; end != std::string::npos; start = end + 1) {
    end = text.find(',', start);
    RETURN_IF_ERROR(ParseValue(text.substr(start, end - start), values.emplace_back()));
  }
  return absl::OkStatus();
}

}  // namespace

absl::Status ParseValue(const std::string& text, int32_t& value) {
  return ParseInteger(text, value);
}

absl::Status ParseValue(const std::string& text, int64_t& value) {
  return ParseInteger(text, value);
}

absl::Status ParseValue(const std::string& text, uint64_t& value) {
  return ParseInteger(text, value);
}

absl::Status ParseValue(const std::string& text, double& value) {
  std::string number(Bare(text));
  if (number.ends_with('%')) number.replace(number.size() - 1, 1, "e-2");
  if (ReadAllOf(number, value) && std::isfinite(value)) return absl::OkStatus();
  return InvalidField("", fmt::format("{} is not a number", Quoted(text)));
}

absl::Status ParseValue(const std::string& text, std::string& value) {
  value = text;
  return absl::OkStatus();
}

absl::Status ParseValue(const std::string& text, std::vector<int32_t>& values) {
  return ParseList(text, values);
}

absl::Status ParseValue(const std::string& text, std::vector<double>& values) {
  return ParseList(text, values);
}

absl::Status ParseValue(const std::string& text, std::vector<std::string>& values) {
  RETURN_IF_ERROR(ParseList(text, values));
  for (std::string& value : values) value = std::string(Bare(value));
  return absl::OkStatus();
}

}  // namespace oddswright::cli
