#include <algorithm>
#include <optional>
#include <string>

#include "absl/strings/str_join.h"
#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "oddswright/io/bingo_calls.h"
#include "sdk/src/io/bingo/words.h"
#include "sdk/src/io/records/records.h"
#include "sdk/src/io/tokens.h"

namespace oddswright::io {
namespace {

constexpr size_t kMaxCallLines = 10'000;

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

// For JsonRows: a list of calls, or an object in a list.
bool IsCallRecord(const Row& row) {
  const auto is_call = [](const std::string& cell) { return CellValue(cell) > 0; };
  if (!row.keys.empty()) return row.in_list;
  return std::ranges::none_of(row.cells, IsNested) && std::ranges::any_of(row.cells, is_call);
}

absl::StatusOr<CallRows> ReadRows(Records& records, const ColumnChoice& choice) {
  CallRows table;
  for (Row row; table.rows.size() <= kMaxCallLines;) {
    ASSIGN_OR_RETURN(const bool read, records.Next(row));
    if (!read) return table;
    records.Align(row, table.header);
    if (!row.fault.empty()) return records.input().ErrorAt(row.line, row.fault);
    if (!table.rows.empty() &&
        (row.name != table.rows[0].name || row.envelope != table.rows[0].envelope)) {
      return records.input().ErrorAt(
          row.line, "another list starts here; choose the calls with --column ball=KEY");
    }
    table.has_headings = table.has_headings || !row.keys.empty();
    if (row.Repeats(table.header)) continue;
    if (!table.rows.empty() || table.has_headings || !IsTitle(Words(row.Joined()))) {
      table.rows.push_back(row);
      continue;
    }
    table.header = row;
    table.has_headings =
        (!records.is_spaced() && row.cells.size() > 1 && !HeadedColumns(row).empty()) ||
        (!WholeNumber(choice.heading) && choice.FindIn(row.cells));
    if (!table.has_headings) records.NoteSkipped(row);
  }
  return records.input().Error("it is too long to be the calls of one game");
}

// Reads "3", "3." or "3)", in a row that has more than that.
std::optional<int64_t> Ordinal(const Row& row, size_t column) {
  std::string_view cell = row.Cell(column);
  if (cell.ends_with('.') || cell.ends_with(')') || cell.ends_with(':')) cell.remove_suffix(1);
  return row.FilledCells() > 1 ? WholeNumber(cell) : std::nullopt;
}

// Whether a column mostly goes up or down by one, as the calls' own numbers do and balls do not.
bool Counts(const std::vector<Row>& rows, size_t column) {
  if (rows.size() == 2) return Ordinal(rows[0], column) == 1 && Ordinal(rows[1], column) == 2;
  size_t steps = 0;
  for (size_t i = 1; i < rows.size(); ++i) {
    const std::optional<int64_t> before = Ordinal(rows[i - 1], column);
    const std::optional<int64_t> here = Ordinal(rows[i], column);
    if (before && here && std::max(*before, *here) - 1 == std::min(*before, *here)) ++steps;
  }
  return steps > 1 && 2 * steps >= rows.size();
}

std::optional<size_t> BallColumn(const CallRows& table) {
  if (!table.has_headings) return std::nullopt;
  for (const size_t column : HeadedColumns(table.header)) {
    const bool is_sure = Squeezed(table.header.cells[column]) == "ball";
    if (is_sure || !Counts(table.rows, column)) return column;
  }
  return std::nullopt;
}

absl::Status CheckOrder(const std::vector<Row>& rows, size_t column, const TextInput& input) {
  for (int64_t call = 1; const Row& row : rows) {
    if (Ordinal(row, column) != call) {
      return input.ErrorAt(
          row.line,
          fmt::format(
              "this should be call {}, not {}; list every call of one game, the first first", call,
              Quoted(row.Cell(column))));
    }
    ++call;
  }
  return absl::OkStatus();
}

// Of rows without a column of balls. The first is meant as their order if it mostly counts, and
// another only if it counts every one of several rows.
std::optional<size_t> OrderColumn(const std::vector<Row>& rows, const TextInput& input) {
  if (Counts(rows, 0)) return 0;
  for (size_t column = 1; rows.size() > 2 && column < rows[0].cells.size(); ++column) {
    if (CheckOrder(rows, column, input).ok()) return column;
  }
  return std::nullopt;
}

// The columns beside the balls may show that the rows are not one game's calls in order.
absl::Status CheckOtherColumns(const CallRows& table, size_t balls, Records& records) {
  const TextInput& input = records.input();
  for (size_t column = 0; column < table.header.cells.size(); ++column) {
    const std::string heading = Squeezed(table.header.cells[column]);
    if (column == balls || table.header.cells[column].empty() || table.rows.empty()) continue;
    const bool is_order = IsOneOf(heading, {"call", "callno", "callnumber", "order", "sequence"}) &&
                          Ordinal(table.rows[0], column);
    if (is_order) {
      RETURN_IF_ERROR(CheckOrder(table.rows, column, input));
    } else if (IsOneOf(heading, {"game", "gameid", "gameno", "gamenumber"})) {
      const auto other = std::ranges::find_if(table.rows, [&](const Row& row) {
        return !row.Cell(column).empty() && row.Cell(column) != table.rows[0].Cell(column);
      });
      if (other != table.rows.end()) {
        return input.ErrorAt(other->line, "another game starts here; give the calls of one game");
      }
    } else {
      records.NoteUnused(table.header.cells[column]);
    }
  }
  return absl::OkStatus();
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
  // One list in brackets is read as it is typed, JSON or not.
  ASSIGN_OR_RETURN(const std::vector<std::string> lines, input.PeekLines(3));
  const bool is_nested = std::ranges::count(absl::StrJoin(lines, ""), '[') > 1 ||
                         absl::StrJoin(lines, "").find('{') != std::string::npos;
  Records records(input);
  RETURN_IF_ERROR(records.Open(is_nested ? IsCallRecord : IsRecord()));
  const ColumnChoice choice =
      records.ChoiceOf("ball") == nullptr ? ColumnChoice() : *records.ChoiceOf("ball");
  ASSIGN_OR_RETURN(CallRows table, ReadRows(records, choice));
  std::optional<size_t> column = BallColumn(table);
  if (!choice.heading.empty() && !table.rows.empty() && !NamesEnvelope(choice, table.rows[0])) {
    column =
        choice.FindIn(table.has_headings ? table.header.cells
                                         : std::vector<std::string>(table.rows[0].cells.size()));
    if (!column) return records.NoSuchColumn(choice, QuotedList(table.header.cells));
  }
  const std::optional<size_t> order = column ? std::nullopt : OrderColumn(table.rows, input);
  if (!column && table.has_headings && table.header.cells.size() > (order ? 2 : 1) &&
      records.is_json()) {
    return input.Error(QuotedList(table.header.cells) +
                       " could each be the ball; say which with --column ball=KEY");
  }
  if (column) RETURN_IF_ERROR(CheckOtherColumns(table, *column, records));
  if (order) {
    RETURN_IF_ERROR(CheckOrder(table.rows, *order, input));
    for (Row& row : table.rows) row.cells[*order].clear();
    records.Note((order == 0 ? "the first column" : ColumnName({}, *order)) +
                 " was taken for the order of the calls");
  }
  CallFile file;
  for (const Row& row : table.rows) {
    if (column && row.Cell(*column).empty()) {
      return input.ErrorAt(row.line, fmt::format("there is no ball in column {}", *column + 1));
    }
    const auto balls = ParseCalls(column ? row.cells[*column] : row.Joined());
    if (!balls.ok()) return input.ErrorAt(row.line, ProblemOf(balls.status()));
    file.balls.insert(file.balls.end(), balls->begin(), balls->end());
    file.lines.resize(file.balls.size(), row.line);
  }
  if (file.balls.empty()) records.Note("there are no calls in it");
  file.notes = records.Notes();
  return file;
}

}  // namespace oddswright::io
