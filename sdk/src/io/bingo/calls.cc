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

constexpr int kMaxCallLines = 10'000;

std::vector<std::string> Words(std::string_view text) {
  std::vector<std::string> words;
  for (std::string& word : ListItems(text)) {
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
  return !words.empty() && words[0].find_first_of(kDigits) == std::string::npos &&
         !words[0].ends_with(':') &&
         2 * std::count_if(words.begin(), words.end(), is_call) <= std::ssize(words);
}

// The columns whose headings may mean the ball, the likeliest first.
std::vector<size_t> HeadedColumns(const Row& header) {
  std::vector<size_t> columns;
  for (const std::string_view heading : {"ball", "ballnumber", "ballno", "number", "call"}) {
    for (size_t column = 0; column < header.cells.size(); ++column) {
      if (Squeezed(header.cells[column]) == heading) columns.push_back(column);
    }
  }
  return columns;
}

struct CallRows {
  Row header;  // Or the last title.
  bool has_headings = false;
  std::vector<Row> rows;
};

absl::StatusOr<CallRows> ReadRows(TextInput& input, std::vector<std::string>& notes) {
  ASSIGN_OR_RETURN(RowReader reader, RowReader::Create(input));
  CallRows table;
  for (Row row; input.line_number() <= kMaxCallLines;) {
    ASSIGN_OR_RETURN(const bool read, reader.Next(row));
    if (!read) return table;
    if (row.Repeats(table.header)) continue;
    if (!table.rows.empty() || table.has_headings || !IsTitle(Words(row.Joined()))) {
      table.rows.push_back(row);
      continue;
    }
    table.header = row;
    table.has_headings =
        reader.separator() != ' ' && row.cells.size() > 1 && !HeadedColumns(row).empty();
    if (table.has_headings) continue;
    notes.push_back(
        fmt::format("line {} was skipped as a title: {}", row.line, Quoted(row.Joined())));
  }
  return input.Error("it is too long to be the calls of one game");
}

// Whether a column runs 1, 2, 3 and so on, as the calls' own numbers do and their balls do not.
bool Counts(const std::vector<Row>& rows, size_t column) {
  int64_t next = 1;
  const auto is_next = [&](const Row& row) {
    std::string_view cell = row.Cell(column);
    if (cell.ends_with('.') || cell.ends_with(')') || cell.ends_with(':')) cell.remove_suffix(1);
    return row.FilledCells() > 1 && WholeNumber(cell) == next++;
  };
  return rows.size() > 1 && std::ranges::all_of(rows, is_next);
}

std::optional<size_t> BallColumn(const CallRows& table) {
  if (!table.has_headings) return std::nullopt;
  for (const size_t column : HeadedColumns(table.header)) {
    const bool is_sure = Squeezed(table.header.cells[column]) == "ball";
    if (is_sure || !Counts(table.rows, column)) return column;
  }
  return std::nullopt;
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
  CallFile file;
  ASSIGN_OR_RETURN(CallRows table, ReadRows(input, file.notes));
  const std::optional<size_t> column = BallColumn(table);
  const bool is_numbered = !column && Counts(table.rows, 0);
  if (is_numbered) file.notes.emplace_back("the first column was taken for the order of the calls");
  for (Row& row : table.rows) {
    if (is_numbered) row.cells[0].clear();
    if (column && row.Cell(*column).empty()) {
      return input.ErrorAt(row.line, fmt::format("there is no ball in column {}", *column + 1));
    }
    const auto balls = ParseCalls(column ? row.cells[*column] : row.Joined());
    if (!balls.ok()) return input.ErrorAt(row.line, ProblemOf(balls.status()));
    file.balls.insert(file.balls.end(), balls->begin(), balls->end());
    file.lines.resize(file.balls.size(), row.line);
  }
  if (file.balls.empty()) file.notes.emplace_back("there are no calls in it");
  return file;
}

}  // namespace oddswright::io
