#include "sdk/src/io/tokens.h"

#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>

#include <algorithm>
#include <array>
#include <charconv>

namespace oddswright::io {
namespace {

constexpr std::array<std::string_view, 6> kWideSpaces = {"\u00A0", "\u2009", "\u200B",
                                                         "\u202F", "\u3000", "\uFEFF"};

bool IsAscii(std::string_view text) {
  return std::all_of(text.begin(), text.end(), [](unsigned char c) { return c < 0x80; });
}

bool IsAsciiSpace(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

std::string_view WithoutAsciiSpaces(std::string_view text) {
  while (!text.empty() && IsAsciiSpace(text.front())) text.remove_prefix(1);
  while (!text.empty() && IsAsciiSpace(text.back())) text.remove_suffix(1);
  return text;
}

}  // namespace

std::string_view Trimmed(std::string_view text) {
  while (true) {
    text = WithoutAsciiSpaces(text);
    if (IsAscii(text)) return text;
    const size_t size = text.size();
    for (const std::string_view space : kWideSpaces) {
      while (text.starts_with(space)) text.remove_prefix(space.size());
      while (text.ends_with(space)) text.remove_suffix(space.size());
    }
    if (text.size() == size) return text;
  }
}

std::string Folded(std::string_view text) {
  text = Trimmed(text);
  std::string folded;
  if (IsAscii(text)) {
    folded = text;
    for (char& c : folded) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return folded;
  }
  UErrorCode error = U_ZERO_ERROR;
  icu::StringByteSink<std::string> sink(&folded);
  icu::Normalizer2::getNFKCCasefoldInstance(error)->normalizeUTF8(
      0, icu::StringPiece(text.data(), static_cast<int32_t>(text.size())), sink, nullptr, error);
  return folded;
}

std::optional<int64_t> WholeNumber(std::string_view text) {
  const std::string folded = Folded(text);
  std::string_view digits = folded;
  if (digits.starts_with('+') && !digits.starts_with("+-")) digits.remove_prefix(1);
  // "1.000" is left out: in much of the world it is a thousand.
  for (const std::string_view zeros : {".0", ".00", ",0", ",00"}) {
    if (!digits.ends_with(zeros)) continue;
    digits.remove_suffix(zeros.size());
    break;
  }
  int64_t number = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
  if (error != std::errc() || end != digits.data() + digits.size()) return std::nullopt;
  return number;
}

}  // namespace oddswright::io
