#include "sdk/src/io/bingo/grid_line.h"

#include <algorithm>

#include "sdk/src/io/bingo/words.h"
#include "sdk/src/io/rows.h"
#include "sdk/src/io/tokens.h"

namespace oddswright::io {
namespace {

constexpr std::string_view kBoxAndSeparators = "|-+=:_~,;\t \"";

// Upright box-drawing characters become bars, and the others hyphens.
std::string_view PlainBox(std::string_view character) {
  constexpr std::string_view kUprights = "│┃┆┇┊┋║╎╏";
  if (character.starts_with("\xE2\x94") || character.starts_with("\xE2\x95")) {
    return kUprights.find(character) == std::string_view::npos ? "-" : "|";
  }
  return character == "\"" ? " " : character;
}

std::string Plain(std::string_view text) {
  std::string plain;
  for (; !text.empty(); text.remove_prefix(FirstCharacter(text).size())) {
    plain += PlainBox(FirstCharacter(text));
  }
  return WithPlainSeparators(plain);
}

std::vector<std::string> SplitCells(const std::string& text) {
  for (const std::string_view separator : {"|", "\t", ";", ","}) {
    std::vector<std::string> pieces = Pieces(text, separator, true);
    const auto filled = [](const std::string& piece) { return !piece.empty(); };
    if (std::count_if(pieces.begin(), pieces.end(), filled) >= 2) return pieces;
  }
  return Pieces(text, " |\t;,", false);
}

GridLine::Kind KindOf(const GridLine& line) {
  int numbers = 0;
  int words = 0;
  for (const std::string& piece : line.pieces) {
    const int value = CellValue(piece);
    numbers += value > 0 ? 1 : 0;
    words += value == kNotANumber ? 1 : 0;
  }
  const bool starts_with_word = CellValue(line.pieces[0]) == kNotANumber;
  if (numbers >= 2 && numbers > words + (starts_with_word ? 1 : 0)) return GridLine::Kind::kNumbers;
  const bool heads_table = numbers == 0 && words >= 4 && LabelOf(line.pieces[0]) != Label::kOther;
  if (CountBingoHeaders(line) > 0 || Squeezed(line.text) == kColumnLetters || heads_table) {
    return GridLine::Kind::kHeader;
  }
  return GridLine::Kind::kText;
}

}  // namespace

GridLine ParseGridLine(std::string_view text, int64_t number) {
  GridLine line{.number = number};
  const std::string plain = Plain(text);
  const size_t first = plain.find_first_not_of(kBoxAndSeparators);
  if (SeparatorHint(text)) return line;
  if (first == std::string::npos) {
    if (plain.find_first_of("|-+=_~") != std::string::npos) line.kind = GridLine::Kind::kRule;
    return line;
  }
  line.text = plain.substr(first, plain.find_last_not_of(kBoxAndSeparators) + 1 - first);
  line.pieces = SplitCells(plain);
  if (line.pieces.empty()) return line;
  line.boxed = Trimmed(plain).starts_with('|') && Trimmed(plain).ends_with('|') &&
               line.pieces.front().empty() && line.pieces.back().empty();
  line.kind = KindOf(line);
  return line;
}

int CountBingoHeaders(const GridLine& line) {
  std::string letters;
  for (const std::string& piece : line.pieces) letters += piece.size() == 1 ? Folded(piece) : " ";
  int count = 0;
  for (size_t at = letters.find(kColumnLetters); at != std::string::npos; ++count) {
    at = letters.find(kColumnLetters, at + 1);
  }
  return count;
}

std::string IdIn(const GridLine& line) {
  const std::vector<std::string> words = Pieces(line.text, " \t,;:#", false);
  const auto is_label = [](const std::string& word) {
    const Label label = LabelOf(word);
    return label == Label::kId || label == Label::kIdPart || Squeezed(word) == kColumnLetters;
  };
  const auto id = std::find_if_not(words.begin(), words.end(), is_label);
  if (id == words.end()) return "";
  const bool has_digit = id->find_first_of(kDigits) != std::string::npos;
  const bool is_last = id + 1 == words.end();
  if (id == words.begin()) return has_digit && is_last && id->size() < 10 ? *id : "";
  return has_digit || is_last ? *id : "";
}

}  // namespace oddswright::io
