#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "oddswright/v1/baccarat.pb.h"

namespace oddswright::io {

// The words or codes that stand for results. All text given to it has been Folded.
class Vocabulary {
 public:
  // The usual letters and words if `codes` is empty; otherwise only those of "1=B,2=P,3=T".
  static absl::StatusOr<Vocabulary> Create(std::string_view codes = "");

  bool has_codes() const { return has_codes_; }

  // Appends the results in `text`, separated or not. Returns the rest from the first thing that is
  // not one, which is empty if all was read.
  std::string_view Read(std::string_view text, std::vector<v1::Winner>& results) const;

  // The number of results in `text`, or 0 if it holds anything else.
  size_t Count(std::string_view text) const;

  // Whether text that cannot be read is mostly results, and so a slip rather than a title.
  bool LooksLikeResults(std::string_view text) const;

  // Why the start of `rest`, as Read returned it, is no result, and what to do about it.
  std::string Problem(std::string_view rest) const;

 private:
  struct Word {
    std::string text;
    v1::Winner winner;
  };

  Vocabulary(std::vector<Word> words, bool has_codes);
  std::optional<v1::Winner> TakeWord(std::string_view& text) const;

  std::vector<Word> words_;  // Longest first.
  bool has_codes_;
};

}  // namespace oddswright::io
