#include "sdk/src/io/decoder.h"

#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "sdk/src/io/encoding.h"
#include "sdk/src/io/tokens.h"

namespace oddswright::io {
namespace {

constexpr size_t kSampleBytes = 1 << 16;

}  // namespace

void Decoder::Closer::operator()(UConverter* converter) const { ucnv_close(converter); }

absl::Status Decoder::Decode(std::string_view bytes, bool at_end, std::string& text) {
  if (!encoding_.empty()) return Convert(bytes, at_end, text);
  undecided_ += bytes;
  RETURN_IF_ERROR(ChooseEncoding(at_end, text));
  if (encoding_.empty()) return absl::OkStatus();
  return Convert(std::exchange(undecided_, ""), at_end, text);
}

absl::Status Decoder::ChooseEncoding(bool at_end, std::string& text) {
  const bool enough = at_end || undecided_.size() >= kSampleBytes || undecided_.ends_with('\n');
  if (at_start_) {
    if (!enough) return absl::OkStatus();
    at_start_ = false;
    ASSIGN_OR_RETURN(encoding_, EncodingFromStart(undecided_));
    if (!encoding_.empty()) return absl::OkStatus();
  }
  const auto other = std::find_if_not(undecided_.begin(), undecided_.end(), IsAscii);
  text.append(undecided_.begin(), other);
  undecided_.erase(undecided_.begin(), other);
  if (undecided_.empty() || !enough) return absl::OkStatus();
  ASSIGN_OR_RETURN(encoding_, GuessEncoding(undecided_, at_end));
  return absl::OkStatus();
}

absl::Status Decoder::Convert(std::string_view bytes, bool at_end, std::string& text) {
  UErrorCode error = U_ZERO_ERROR;
  if (converter_ == nullptr) {
    converter_.reset(OpenStrictConverter(encoding_));
    if (converter_ == nullptr) {
      return InvalidField("", fmt::format("{} is not an encoding; try UTF-8, UTF-16, GBK or Big5",
                                          Quoted(encoding_)));
    }
  }
  const size_t held = units_.size();
  units_.resize(held + 2 * bytes.size() + 4);
  char16_t* end = units_.data() + held;
  const char* next = bytes.empty() ? "" : bytes.data();
  ucnv_toUnicode(converter_.get(), &end, units_.data() + units_.size(), &next, next + bytes.size(),
                 nullptr, static_cast<UBool>(at_end), &error);
  units_.resize(end - units_.data());

  const size_t whole = units_.size() - (!units_.empty() && U16_IS_LEAD(units_.back()) ? 1 : 0);
  icu::UnicodeString(/*isTerminated=*/0, units_.data(), static_cast<int32_t>(whole))
      .toUTF8String(text);
  units_.erase(0, whole);
  if (U_SUCCESS(error)) return absl::OkStatus();
  return InvalidField("", fmt::format("this is not {} text; name the file's encoding, or save it "
                                      "as UTF-8",
                                      Printable(encoding_)));
}

}  // namespace oddswright::io
