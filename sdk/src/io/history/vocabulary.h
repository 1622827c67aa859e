#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "oddswright/v1/baccarat.pb.h"

namespace oddswright::io {

// A cell with this many results is a shoe. Two letters are likelier a result and a mark.
inline constexpr size_t kFewestInAShoeCell = 3;

// Folded, and without the ".0" that a spreadsheet gives a code.
std::string FoldedResults(std::string_view text);

// These two take folded text.
bool MeansNothing(std::string_view folded);
std::optional<bool> YesOrNo(std::string_view folded);

// The words or codes that stand for results.
class Vocabulary {
 public:
  // The usual letters and words if `codes` is empty; otherwise only those of "1=B,2=P,3=T".
  static absl::StatusOr<Vocabulary> Create(std::string_view codes = "");

  bool has_codes() const { return has_codes_; }

  // Appends the results in folded `text`, separated or not. Returns the rest from the first thing
  // that is not one, which is empty if all was read.
  std::string_view Read(std::string_view text, std::vector<v1::Winner>& results) const;

  // The results in any text, or none if it holds anything else.
  std::vector<v1::Winner> ResultsIn(std::string_view text) const;
  size_t Count(std::string_view text) const { return ResultsIn(text).size(); }

  // Whether a cell numbers or dates its row, and holds no result as well, as "2. B" does.
  bool IsLabel(std::string_view cell) const;

  // Whether folded text that cannot be read has results, and so is a slip rather than a title.
  bool LooksLikeResults(std::string_view text) const;

  // Why the start of `rest`, which Read left of `text`, is no result, and what to do about it.
  std::string Problem(std::string_view text, std::string_view rest) const;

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

struct LabelledLine {
  std::string_view results;
  bool names_shoe = false;
};

// What follows a label such as "shoe 2:", "2." or "第2靴" in a folded line.
LabelledLine WithoutLabel(std::string_view line, const Vocabulary& vocabulary);

}  // namespace oddswright::io
