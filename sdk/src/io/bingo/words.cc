#include "sdk/src/io/bingo/words.h"

#include <optional>

#include "base/text.h"
#include "fmt/core.h"
#include "sdk/src/io/tokens.h"

namespace oddswright::io {
namespace {

bool MarksABlank(const std::string& folded) {
  const std::string word = Squeezed(folded);
  if (word.find_first_not_of('x') == std::string::npos)
    return folded.find_first_of("?[]{}") == std::string::npos;
  return IsOneOf(
      word, {"free", "freespace", "f", "fs", "null", "none", "na", "nan", "false", "免费", "免費"});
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

int SpelledValue(std::string_view text) {
  if (text.empty() || text == "FREE") return kBlank;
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

Label LabelOf(std::string_view heading) {
  std::string word = Squeezed(heading);
  if (word.empty()) return Trimmed(heading) == "#" ? Label::kIdPart : Label::kOther;
  if (IsOneOf(word, {"id", "cardid", "ticketid", "serial", "serialno", "serialnumber", "卡号",
                     "卡號", "编号", "編號"})) {
    return Label::kId;
  }
  if (IsOneOf(word, {"no", "nr", "number", "index"})) return Label::kIdPart;
  if (IsOneOf(word, {"name", "name1", "cardname", "label"})) return Label::kName;
  for (const std::string_view ending : {"number", "num", "no", "nr", "id", "name"}) {
    if (word.ends_with(ending)) word.resize(word.size() - ending.size());
  }
  if (IsOneOf(word, {"owner", "player", "holder", "customer", "buyer", "user", "member", "玩家",
                     "姓名"})) {
    return Label::kOwner;
  }
  if (IsOneOf(word, {"card", "ticket", "face", "board", "sheet", "page", "book", "strip", "set",
                     "pack", "series", "perm"})) {
    return Label::kIdPart;
  }
  return word == "row" ? Label::kRow : Label::kOther;
}

int CountBingoHeaders(std::span<const std::string> cells) {
  std::string letters;
  for (const std::string& cell : cells) letters += cell.size() == 1 ? Folded(cell) : " ";
  int count = 0;
  for (size_t at = letters.find(kColumnLetters); at != std::string::npos; ++count) {
    at = letters.find(kColumnLetters, at + 1);
  }
  return count;
}

}  // namespace oddswright::io
