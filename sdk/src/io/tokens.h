// Words and numbers as people type them.

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace oddswright::io {

// Without the white space at its ends: tabs, no-break, zero-width and ideographic spaces too.
std::string_view Trimmed(std::string_view text);

// The form in which to compare words: trimmed, in lower case, full-width forms made plain.
std::string Folded(std::string_view text);

// Reads "7", "07", "+7", "７" or a spreadsheet's "7.0". Empty for anything else.
std::optional<int64_t> WholeNumber(std::string_view text);

}  // namespace oddswright::io
