#include "base/text.h"

#include <unicode/utf8.h>

#include <cstdint>

#include "fmt/core.h"

namespace oddswright {
namespace {

constexpr size_t kMaxQuotedBytes = 60;

bool IsControl(UChar32 c) { return c < 0x20 || (c >= 0x7F && c < 0xA0); }

bool ReordersText(UChar32 c) {
  return (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
}

}  // namespace

std::string Printable(std::string_view text) {
  const auto* bytes = reinterpret_cast<const uint8_t*>(text.data());
  std::string printable;
  for (size_t next = 0; next < text.size();) {
    const size_t start = next;
    UChar32 c = 0;
    U8_NEXT(bytes, next, text.size(), c);  // Negative if ill-formed, which counts as a control.
    if (IsControl(c) || ReordersText(c)) {
      for (size_t i = start; i < next; ++i) printable += fmt::format("\\x{:02x}", bytes[i]);
    } else {
      printable += text.substr(start, next - start);
    }
  }
  return printable;
}

std::string Quoted(std::string_view text) {
  const std::string_view shown = Utf8Prefix(text, kMaxQuotedBytes);
  return fmt::format("\"{}{}\"", Printable(shown), shown.size() < text.size() ? "..." : "");
}

std::string_view Utf8Prefix(std::string_view text, size_t max_bytes) {
  if (text.size() <= max_bytes) return text;
  size_t size = max_bytes;
  while (size > 0 && max_bytes - size < U8_MAX_LENGTH - 1 && U8_IS_TRAIL(text[size])) --size;
  return text.substr(0, size);
}

}  // namespace oddswright
