#include "base/text.h"

#include <array>
#include <bit>
#include <cstdint>

#include "fmt/core.h"

namespace oddswright {
namespace {

constexpr size_t kMaxQuotedBytes = 60;
constexpr size_t kMaxTrailBytes = 3;

bool IsTrail(char byte) { return (byte & 0xC0) == 0x80; }

bool IsControl(int32_t c) { return c < 0x20 || (c >= 0x7F && c < 0xA0); }

bool ReordersText(int32_t c) {
  return (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
}

}  // namespace

// ICU has this too, but a remote client should not need ICU.
int32_t NextCodePoint(std::string_view text, size_t& at) {
  constexpr std::array<int32_t, kMaxTrailBytes + 1> kLeast = {0, 0x80, 0x800, 0x10000};
  const auto lead = static_cast<uint8_t>(text[at++]);
  if (lead < 0x80) return lead;
  const size_t trail_bytes = std::countl_one(lead) - 1;
  if (trail_bytes == 0 || trail_bytes > kMaxTrailBytes) return -1;
  int32_t c = lead & (0x3F >> trail_bytes);
  for (size_t i = 0; i < trail_bytes; ++i) {
    if (at == text.size() || !IsTrail(text[at])) return -1;
    c = c << 6 | (text[at++] & 0x3F);
  }
  const bool is_surrogate = c >= 0xD800 && c <= 0xDFFF;
  return c < kLeast[trail_bytes] || c > 0x10FFFF || is_surrogate ? -1 : c;
}

std::string Printable(std::string_view text) {
  std::string printable;
  for (size_t next = 0; next < text.size();) {
    const size_t start = next;
    const int32_t c = NextCodePoint(text, next);  // One that is ill-formed counts as a control.
    if (IsControl(c) || ReordersText(c)) {
      for (const uint8_t byte : text.substr(start, next - start)) {
        printable += fmt::format("\\x{:02x}", byte);
      }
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
  while (size > 0 && max_bytes - size < kMaxTrailBytes && IsTrail(text[size])) --size;
  return text.substr(0, size);
}

}  // namespace oddswright
