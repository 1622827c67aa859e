#include "sdk/src/io/encoding.h"

#include <unicode/ucnv.h>

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <optional>

#include "base/errors.h"
#include "sdk/src/io/tokens.h"

namespace oddswright::io {
namespace {

using namespace std::string_view_literals;

// Characters of these games, simplified and traditional. They settle texts too short for
// statistics.
constexpr std::u16string_view kGameWords = u"庄闲和莊閒閑合局靴结果結赢贏对對";

std::optional<std::u16string> TryDecoding(const std::string& encoding, std::string_view bytes,
                                          bool whole) {
  const icu::LocalUConverterPointer converter(OpenStrictConverter(encoding));
  std::u16string units(2 * bytes.size(), 0);
  char16_t* end = units.data();
  const char* next = bytes.data();
  UErrorCode error = U_ZERO_ERROR;
  ucnv_toUnicode(converter.getAlias(), &end, units.data() + units.size(), &next,
                 next + bytes.size(), nullptr, static_cast<UBool>(whole), &error);
  if (U_FAILURE(error)) return std::nullopt;
  units.resize(end - units.data());
  return units;
}

// How much a sample looks like Chinese in one encoding. Game words count for more than anything
// else.
struct Likeness {
  int64_t game_words = -1;
  int64_t common_characters = -1;

  friend auto operator<=>(const Likeness&, const Likeness&) = default;
};

bool IsCommonInGbk(int code) { return code >= 0xB0A1 && code <= 0xD7F9 && (code & 0xFF) >= 0xA1; }
bool IsCommonInBig5(int code) { return code >= 0xA440 && code <= 0xC67E; }

Likeness LikenessTo(const std::string& encoding, bool (*is_common)(int), std::string_view sample,
                    bool whole) {
  const std::optional<std::u16string> text = TryDecoding(encoding, sample, whole);
  if (!text) return {};
  Likeness likeness{.game_words = std::count_if(
                        text->begin(), text->end(),
                        [](char16_t c) { return kGameWords.find(c) != std::u16string_view::npos; }),
                    .common_characters = 0};
  for (size_t i = 0; i + 1 < sample.size(); ++i) {
    if (IsAscii(sample[i]) || sample[i] == '\x80') continue;
    const int lead = static_cast<uint8_t>(sample[i++]);
    likeness.common_characters += is_common(lead << 8 | static_cast<uint8_t>(sample[i])) ? 1 : 0;
  }
  return likeness;
}

}  // namespace

absl::StatusOr<std::string> EncodingFromStart(std::string_view start) {
  for (const std::string_view magic : {"\xD0\xCF\x11\xE0"sv, "\x1F\x8B"sv}) {
    if (start.starts_with(magic)) {
      return InvalidField(
          "",
          "this is an .xls workbook, one with a password, or an archive; save it as .xlsx or CSV");
    }
  }
  UErrorCode error = U_ZERO_ERROR;
  const char* const marked = ucnv_detectUnicodeSignature(
      start.data(), static_cast<int32_t>(start.size()), nullptr, &error);
  if (marked != nullptr) return marked;
  std::array<size_t, 2> zeros{};
  for (size_t i = 0; i < start.size(); ++i) zeros[i % 2] += start[i] == 0 ? 1 : 0;
  // A stray zero in UTF-8 is not enough.
  const bool few = 8 * std::max(zeros[0], zeros[1]) < start.size();
  if (zeros[0] == zeros[1] || (few && TryDecoding("UTF-8", start, /*whole=*/false))) return "";
  return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
}

absl::StatusOr<std::string> GuessEncoding(std::string_view sample, bool whole) {
  // GB18030 extends GBK, but for the euro sign that Windows writes as 0x80.
  const char* const simplified = TryDecoding("GB18030", sample, whole) ? "GB18030" : "GBK";
  const Likeness gbk = LikenessTo(simplified, IsCommonInGbk, sample, whole);
  if (const std::optional<std::u16string> utf8 = TryDecoding("UTF-8", sample, whole)) {
    // GBK's 庄 happens to be well-formed UTF-8, for a Hebrew sign.
    const bool only_bankers = utf8->find(u'\u05EF') != std::u16string::npos && gbk.game_words > 0;
    return only_bankers ? "GB18030" : "UTF-8";
  }
  const Likeness big5 = LikenessTo("Big5", IsCommonInBig5, sample, whole);
  const Likeness best = std::max(gbk, big5);
  const bool accents_only = std::adjacent_find(sample.begin(), sample.end(), [](char a, char b) {
                              return !IsAscii(a) && !IsAscii(b);
                            }) == sample.end();
  if (best.game_words <= 0 && (accents_only || best.common_characters <= 0)) return "windows-1252";
  if (gbk == big5) return InvalidField("", "this could be GBK or Big5; name the file's encoding");
  return gbk > big5 ? simplified : "Big5";
}

UConverter* OpenStrictConverter(const std::string& encoding) {
  UErrorCode error = U_ZERO_ERROR;
  UConverter* converter = ucnv_open(encoding.c_str(), &error);
  ucnv_setToUCallBack(converter, UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &error);
  return converter;
}

}  // namespace oddswright::io
