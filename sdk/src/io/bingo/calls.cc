#include <algorithm>
#include <optional>
#include <string>

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "oddswright/io/bingo_calls.h"
#include "sdk/src/io/bingo/words.h"
#include "sdk/src/io/rows.h"
#include "sdk/src/io/tokens.h"

namespace oddswright::io {
namespace {

std::vector<std::string> Words(std::string_view text) {
  std::string folded = Folded(text);
  constexpr std::string_view kListComma = "、";
  for (size_t at = 0; (at = folded.find(kListComma, at)) != std::string::npos;) {
    folded.replace(at, kListComma.size(), ",");
  }
  std::vector<std::string> words;
  for (std::string& word : Pieces(folded, " \t\r\n,;|\"[]", false)) {
    // A letter may stand apart from its number.
    const bool after_letter = !words.empty() && words.back().size() == 1 &&
                              kColumnLetters.find(words.back()) != std::string_view::npos;
    if (after_letter) {
      words.back() += word;
    } else {
      words.push_back(std::move(word));
    }
  }
  return words;
}

// Starts with a word, and is mostly words.
bool IsTitle(const std::vector<std::string>& words) {
  const auto is_call = [](const std::string& word) { return CellValue(word) > 0; };
  return !words.empty() && words[0].find_first_of("0123456789") == std::string::npos &&
         !words[0].ends_with(':') &&
         2 * std::count_if(words.begin(), words.end(), is_call) <= std::ssize(words);
}

// The column that a header gives the balls, in a table that may also number the calls.
std::optional<size_t> BallColumn(const Row& row) {
  for (const std::string_view heading : {"ball", "number", "call"}) {
    for (size_t column = 0; column < row.cells.size(); ++column) {
      if (Squeezed(row.cells[column]) == heading) return column;
    }
  }
  return std::nullopt;
}

std::string Joined(const Row& row) {
  std::string text;
  for (const std::string& cell : row.cells) text += cell + " ";
  return text;
}

}  // namespace

absl::StatusOr<std::vector<int>> ParseCalls(std::string_view text) {
  std::vector<int> balls;
  for (std::string& word : Words(text)) {
    const int ball = CellValue(word);
    if (ball <= 0) {
      if (kColumnLetters.find(word[0]) != std::string_view::npos) word[0] += 'A' - 'a';
      return InvalidField(
          "", fmt::format("{} is not a call; write a ball as 17, or with its letter as I17 (B is 1 "
                          "to 15, I 16 to 30, N 31 to 45, G 46 to 60 and O 61 to 75)",
                          Quoted(word)));
    }
    balls.push_back(ball);
  }
  return balls;
}

absl::StatusOr<CallFile> ReadCallFile(TextInput& input) {
  ASSIGN_OR_RETURN(RowReader rows, RowReader::Create(input));
  CallFile file;
  std::optional<size_t> column;
  for (Row row;;) {
    ASSIGN_OR_RETURN(const bool read, rows.Next(row));
    if (!read) return file;
    if (file.balls.empty() && !column && IsTitle(Words(Joined(row)))) {
      if (row.cells.size() > 1 && rows.separator() != ' ') column = BallColumn(row);
      continue;
    }
    if (column && (*column >= row.cells.size() || row.cells[*column].empty())) {
      return input.ErrorAt(row.line, fmt::format("there is no ball in column {}", *column + 1));
    }
    const auto balls = ParseCalls(column ? row.cells[*column] : Joined(row));
    if (!balls.ok()) return input.ErrorAt(row.line, ProblemOf(balls.status()));
    file.balls.insert(file.balls.end(), balls->begin(), balls->end());
    file.lines.resize(file.balls.size(), row.line);
  }
}

}  // namespace oddswright::io
