#include "sdk/src/io/tokens.h"

#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <charconv>

#include "absl/strings/ascii.h"
#include "absl/strings/str_replace.h"
#include "base/text.h"

namespace oddswright::io {
namespace {

std::string_view LastCharacter(std::string_view text) {
  size_t start = text.size() - 1;
  while (start > 0 && U8_IS_TRAIL(text[start])) --start;
  return text.substr(start);
}

// Negative unless the bytes are one well-formed character.
UChar32 CodePoint(std::string_view character) {
  size_t read = 0;
  const UChar32 code = NextCodePoint(character, read);
  return read == character.size() ? code : U_SENTINEL;
}

bool IsSpace(std::string_view character) {
  if (character.size() == 1) return absl::ascii_isspace(character[0]);
  const UChar32 code = CodePoint(character);
  return code == u'\u200B' || code == u'\uFEFF' || u_isUWhiteSpace(code) != 0;
}

std::string_view PlainSeparator(std::string_view character) {
  if (character.size() == 1) return character;
  if (character == "，" || character == "、") return ",";
  if (character == "；") return ";";
  if (character == "｜") return "|";
  if (character.starts_with("\xE2\x94") || character.starts_with("\xE2\x95")) {  // Of a box.
    return std::string_view("│┃┆┇┊┋║╎╏").find(character) == std::string_view::npos ? "-" : "|";
  }
  return IsSpace(character) ? " " : character;
}

std::optional<int64_t> PlainInteger(std::string_view text) {
  int64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return number;
}

}  // namespace

bool IsOneOf(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

std::string_view FirstCharacter(std::string_view text) {
  size_t size = 1;
  while (size < text.size() && U8_IS_TRAIL(text[size])) ++size;
  return text.substr(0, size);
}

size_t LeadingSpace(std::string_view text) {
  std::string_view rest = text;
  while (!rest.empty() && IsSpace(FirstCharacter(rest))) {
    rest.remove_prefix(FirstCharacter(rest).size());
  }
  return text.size() - rest.size();
}

size_t TrailingSpace(std::string_view text) {
  std::string_view rest = text;
  while (!rest.empty() && IsSpace(LastCharacter(rest))) {
    rest.remove_suffix(LastCharacter(rest).size());
  }
  return text.size() - rest.size();
}

std::string Folded(std::string_view text) {
  text = Trimmed(text);
  if (std::ranges::all_of(text, IsAscii)) {
    std::string lower(text);
    for (char& letter : lower) letter = absl::ascii_tolower(letter);
    return lower;
  }
  std::string folded;
  UErrorCode error = U_ZERO_ERROR;
  icu::StringByteSink<std::string> sink(&folded);
  icu::Normalizer2::getNFKCCasefoldInstance(error)->normalizeUTF8(
      0, icu::StringPiece(text.data(), static_cast<int32_t>(text.size())), sink, nullptr, error);
  absl::StrReplaceAll({{"、", ","}}, &folded);
  return std::string(Trimmed(folded));
}

std::string Squeezed(std::string_view text) {
  const std::string folded = Folded(text);
  std::string squeezed;
  for (std::string_view rest = folded; !rest.empty();) {
    const std::string_view character = FirstCharacter(rest);
    if (u_isalnum(CodePoint(character)) != 0) squeezed += character;
    rest.remove_prefix(character.size());
  }
  return squeezed;
}

std::string WithPlainSeparators(std::string_view text) {
  std::string plain;
  for (bool quoted = false; !text.empty();) {
    const std::string_view character = FirstCharacter(text);
    quoted = quoted != (character == "\"");
    plain += quoted ? character : PlainSeparator(character);
    text.remove_prefix(character.size());
  }
  return plain;
}

std::vector<std::string> Pieces(std::string_view text, std::string_view separators,
                                bool keep_empty) {
  std::vector<std::string> pieces;
  for (size_t start = 0; start <= text.size();) {
    const size_t end = std::min(text.find_first_of(separators, start), text.size());
    const std::string_view piece = Trimmed(text.substr(start, end - start));
    if (keep_empty || !piece.empty()) pieces.emplace_back(piece);
    start = end + 1;
  }
  return pieces;
}

std::vector<std::string> ListItems(std::string_view text) {
  return Pieces(Folded(text), " \t\r\n,;|\"'[]", /*keep_empty=*/false);
}

std::optional<int64_t> WholeNumber(std::string_view text) {
  if (const std::optional<int64_t> number = PlainInteger(text)) return number;
  const std::string folded = Folded(text);
  std::string_view digits = folded;
  if (digits.starts_with('+') && !digits.starts_with("+-")) digits.remove_prefix(1);
  // "1.000" is left out: in much of the world it is a thousand.
  for (const std::string_view zeros : {".0", ".00", ",0", ",00"}) {
    if (!digits.ends_with(zeros)) continue;
    digits.remove_suffix(zeros.size());
    break;
  }
  return PlainInteger(digits);
}

}  // namespace oddswright::io
