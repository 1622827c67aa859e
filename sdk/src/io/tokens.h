// Words and numbers as people type them.

#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace oddswright::io {

inline constexpr std::string_view kDigits = "0123456789";

constexpr bool IsDigit(char c) { return c >= '0' && c <= '9'; }
constexpr bool IsAscii(char byte) { return static_cast<unsigned char>(byte) < 0x80; }

bool IsOneOf(std::string_view word, std::initializer_list<std::string_view> words);

// The bytes of the first character of a text that is not empty.
std::string_view FirstCharacter(std::string_view text);

// The bytes of white space at the start or the end of a text: tabs, no-break, zero-width and
// ideographic spaces too.
size_t LeadingSpace(std::string_view text);
size_t TrailingSpace(std::string_view text);

// Without those. Nearly every cell of a file shows by its end bytes that it has none.
inline std::string_view Trimmed(std::string_view text) {
  const auto may_be_space = [](char byte) { return byte <= ' ' || !IsAscii(byte); };
  if (!text.empty() && may_be_space(text.front())) text.remove_prefix(LeadingSpace(text));
  if (!text.empty() && may_be_space(text.back())) text.remove_suffix(TrailingSpace(text));
  return text;
}

// The form in which to compare words: trimmed, in lower case, full-width forms made plain.
std::string Folded(std::string_view text);

// The form in which to compare headings and keys: the letters and digits of the folded text, so
// that "Card No." is "cardno".
std::string Squeezed(std::string_view text);

// With ASCII in place of the wide commas, semicolons, bars, spaces and boxes outside quotation
// marks.
std::string WithPlainSeparators(std::string_view text);

// The pieces between any of the `separators`, trimmed.
std::vector<std::string> Pieces(std::string_view text, std::string_view separators,
                                bool keep_empty);

// The folded items of a list such as "3, 7, L", "B5 I17" or "[3; 7]".
std::vector<std::string> ListItems(std::string_view text);

// Reads "7", "07", "+7", "７" or a spreadsheet's "7.0". Empty for anything else.
std::optional<int64_t> WholeNumber(std::string_view text);

}  // namespace oddswright::io
