// Users' text, made safe to show.

#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace oddswright {

// The character that starts at `at`, which moves past it. Negative if its bytes are not UTF-8.
int32_t NextCodePoint(std::string_view text, size_t& at);

// Valid UTF-8 that cannot steer a terminal: control characters, direction overrides and bytes that
// are not UTF-8 become escapes such as \x1b.
std::string Printable(std::string_view text);

// Printable(text) in double quotes, cut short if it is long. For echoing a value in an error.
std::string Quoted(std::string_view text);

// The longest prefix of at most `max_bytes` that does not end inside a UTF-8 character.
std::string_view Utf8Prefix(std::string_view text, size_t max_bytes);

}  // namespace oddswright
