#include "sdk/src/io/bingo/words.h"

#include <algorithm>
#include <initializer_list>
#include <optional>

#include "base/text.h"
#include "fmt/core.h"
#include "sdk/src/io/tokens.h"

namespace oddswright::io {
namespace {

constexpr int kBallsPerLetter = 15;

bool IsDigit(char c) { return c >= '0' && c <= '9'; }

bool IsAnyOf(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

bool MarksABlank(const std::string& folded) {
  return folded.find_first_not_of("-_.*x") == std::string::npos ||
         IsAnyOf(folded, {"★", "☆", "⭐", "·", "•", "–", "—", "免费", "免費"}) ||
         IsAnyOf(Squeezed(folded), {"free", "freespace", "f", "fs", "null", "none", "na", "nan"});
}

int LetteredValue(std::string_view folded) {
  const size_t column = kColumnLetters.find(folded.front());
  folded.remove_prefix(folded.size() > 1 && folded[1] == '-' ? 2 : 1);
  const std::optional<int64_t> number = WholeNumber(folded);
  if (column == std::string_view::npos || !number || *number < 1) return kNotANumber;
  const bool matches = static_cast<size_t>((*number - 1) / kBallsPerLetter) == column;
  return matches ? static_cast<int>(*number) : kNotANumber;
}

}  // namespace

int CellValue(std::string_view text) {
  if (text.empty()) return kBlank;
  if (text.size() <= 2 && IsDigit(text.front()) && IsDigit(text.back())) {
    return (text.size() == 2 ? 10 * (text.front() - '0') : 0) + text.back() - '0';
  }
  if (text == "FREE") return kBlank;
  if (const std::optional<int64_t> number = WholeNumber(text)) {
    return *number >= 0 && *number <= kLargestCell ? static_cast<int>(*number) : kNotANumber;
  }
  const std::string folded = Folded(text);
  return MarksABlank(folded) ? kBlank : LetteredValue(folded);
}

std::string NotACell(std::string_view text) {
  return fmt::format("{} is not a bingo number; a cell holds one such as 17, or FREE or nothing",
                     Quoted(text));
}

std::string Squeezed(std::string_view text) {
  std::string squeezed = Folded(text);
  std::erase_if(squeezed, [](char c) { return !IsDigit(c) && (c < 'a' || c > 'z'); });
  return squeezed;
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

Label LabelOf(std::string_view heading) {
  std::string word = Squeezed(heading);
  if (word.empty()) return Trimmed(heading) == "#" ? Label::kIdPart : Label::kOther;
  if (IsAnyOf(word, {"id", "cardid", "ticketid", "serial", "serialno", "serialnumber"})) {
    return Label::kId;
  }
  if (IsAnyOf(word, {"no", "nr", "number", "index"})) return Label::kIdPart;
  if (IsAnyOf(word, {"name", "name1", "cardname", "label"})) return Label::kName;
  for (const std::string_view ending : {"number", "num", "no", "nr", "id", "name"}) {
    if (word.ends_with(ending)) word.resize(word.size() - ending.size());
  }
  if (IsAnyOf(word, {"owner", "player", "holder", "customer", "buyer", "user", "member"})) {
    return Label::kOwner;
  }
  if (IsAnyOf(word, {"card", "ticket", "face", "board", "sheet", "page", "book", "strip", "set",
                     "pack", "series", "perm"})) {
    return Label::kIdPart;
  }
  return word == "row" ? Label::kRow : Label::kOther;
}

}  // namespace oddswright::io
