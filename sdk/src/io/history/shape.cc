#include "sdk/src/io/history/shape.h"

#include <algorithm>
#include <optional>
#include <span>
#include <utility>

#include "base/status_macros.h"
#include "fmt/core.h"
#include "sdk/src/io/tokens.h"

namespace oddswright::io {
namespace {

using Shape = absl::StatusOr<std::unique_ptr<HistoryShape>>;

constexpr size_t kMostSidesInHeader = 3;
constexpr size_t kBoardRows = 6;
constexpr int kFewestInAShoe = 30;

bool NamesShoe(std::string_view text, const Vocabulary& vocabulary) {
  return WithoutLabel(Folded(text), vocabulary).names_shoe;
}

// Whether a row has one of the headings that the user chose.
bool HasChosenHeading(const Row& row, const Records& records) {
  return std::ranges::any_of(records.choices(), [&](const ColumnChoice& choice) {
    const std::string word = Squeezed(choice.heading);
    return !word.empty() && !WholeNumber(word) && std::ranges::count(row.cells, word, Squeezed) > 0;
  });
}

// "Player,Banker" is a header only where it is not numbered, and stands over no results.
bool ReadsAsData(const Row& row, const Row& below, const Vocabulary& vocabulary) {
  const size_t results = vocabulary.Count(row.Joined());
  const bool is_over_run =
      vocabulary.Count(below.Joined()) > 0 || NamesShoe(below.Joined(), vocabulary);
  if (results > kMostSidesInHeader || (results > 0 && is_over_run)) return true;
  for (size_t i = 0; i < row.cells.size(); ++i) {
    if (vocabulary.Count(row.cells[i]) == 0) continue;
    if (WholeNumber(row.cells[0]) || vocabulary.Count(below.Cell(i)) > 0) return true;
  }
  return false;
}

// The row with a chosen heading, or else with the most known ones. A title may have one by
// accident.
std::optional<size_t> FindHeader(std::span<const Row> rows, const HistoryFile& file) {
  for (size_t i = 0; i < rows.size(); ++i) {
    if (HasChosenHeading(rows[i], file.records)) return i;
  }
  std::optional<size_t> best;
  size_t most_known = file.records.is_spaced() ? 1 : 0;
  for (size_t i = 0; i < rows.size(); ++i) {
    const Row& row = rows[i];
    const std::vector<Column> columns = ColumnsNamed(row.cells);
    const size_t known =
        columns.size() - std::ranges::count(columns, Role::kUnknown, &Column::role);
    const Row& next = rows[std::min(i + 1, rows.size() - 1)];
    const size_t below = file.vocabulary.Count(next.Joined());
    if (ReadsAsData(row, next, file.vocabulary)) break;
    if (known <= most_known || row.FilledCells() < 2 || !CanTellWinner(columns)) continue;
    if (known == 1 && below > row.FilledCells()) continue;  // A title above a shoe.
    most_known = known;
    best = i;
  }
  return best;
}

// Whether a row has results in one cell, and beside it something that is not just a shoe's number.
bool HasLoneResult(const Row& row, const Vocabulary& vocabulary) {
  const auto is_result = [&](const std::string& cell) { return vocabulary.Count(cell) > 0; };
  return std::ranges::count_if(row.cells, is_result) == 1 && row.FilledCells() > 1 &&
         vocabulary.Count(row.Joined()) == 0 &&
         vocabulary.Count(WithoutLabel(Folded(row.Joined()), vocabulary).results) < 2;
}

// Whether a row above a hand is one too, by a number or a time in the same place.
bool Resembles(const Row& above, const Row& hand) {
  for (size_t column = 0; column < hand.cells.size(); ++column) {
    const std::string_view one = above.Cell(column);
    const std::string_view other = hand.Cell(column);
    if (one.empty() || other.empty() || !IsDigit(one[0]) || !IsDigit(other[0])) continue;
    if (one.size() == other.size() || (WholeNumber(one) && WholeNumber(other))) {
      return above.cells.size() == hand.cells.size();
    }
  }
  return false;
}

Shape TableOf(const HistoryFile& file, const Row& header, std::span<const Row> hands) {
  if (hands.empty()) return file.records.input().Error("there are no hands in it");
  ASSIGN_OR_RETURN(std::vector<Column> columns,
                   AssignRoles(header, hands, file.records, file.vocabulary, file.options.bets));
  return HandTable(file, header, std::move(columns), file.records.Sample().size() - hands.size());
}

// The row above the `first`, if it has a heading for each of these columns. Otherwise an empty one.
Row HeaderOver(std::span<const Row> rows, size_t first, std::span<const size_t> columns,
               bool spaced) {
  if (first == 0) return {};
  const Row& above = rows[first - 1];
  const auto is_headed = [&](size_t column) { return !above.Cell(column).empty(); };
  const bool fits =
      spaced ? above.cells.size() == rows[first].cells.size() && !WholeNumber(above.cells.back())
             : above.FilledCells() > 1;
  return fits && std::ranges::all_of(columns, is_headed) ? above : Row();
}

// Why a grid of results may run down its columns, as a board or a sheet of shoes does. Empty if
// nothing suggests it.
std::string_view SignOfColumns(std::span<const Row> rows, std::span<const size_t> columns,
                               const Vocabulary& vocabulary) {
  const auto is_gap = [](const Row& row, size_t column) {
    return Squeezed(row.Cell(column)).empty();
  };
  if (rows.size() < 2 || columns.size() < 2) return "";
  for (const size_t column : columns) {
    // Below its last result.
    for (auto row = rows.rbegin(); row != rows.rend() && is_gap(*row, column); ++row) {
      if (std::ranges::any_of(columns, [&](size_t c) { return c > column && !is_gap(*row, c); })) {
        return "the results have gaps between them, as on a drawn road";
      }
    }
  }
  const int width = rows.front().Width();
  const bool are_single = std::ranges::all_of(
      columns, [&](size_t column) { return vocabulary.Count(rows.front().Cell(column)) == 1; });
  const bool taper = std::ranges::is_sorted(rows, std::greater(), &Row::Width);
  const bool is_tall = rows.size() >= kBoardRows && std::ssize(rows) > width;
  const bool is_plate = rows.size() == kBoardRows && rows.back().Width() + 1 == width;
  const bool suggests = are_single && taper && width < kFewestInAShoe && (is_tall || is_plate);
  return suggests ? "the rows are too short for shoes" : "";
}

// The columns before the results that number or date every row.
size_t LabelColumns(std::span<const Row> rows, size_t first_result, const Vocabulary& vocabulary) {
  size_t count = 0;
  const auto is_labelled = [&](const Row& row) {
    return vocabulary.IsLabel(row.Cell(count)) || vocabulary.Count(row.Cell(first_result)) == 0;
  };
  while (count < first_result && rows.size() > 1 && std::ranges::all_of(rows, is_labelled)) ++count;
  return count;
}

Shape GridOf(const HistoryFile& file, std::span<const Row> all, size_t first,
             std::span<const size_t> columns) {
  using Shoes = HistoryOptions::Shoes;
  const std::span<const Row> rows = all.subspan(first);
  const Row header = HeaderOver(all, first, columns, file.records.is_spaced());
  std::vector<std::string> headings;
  for (const size_t column : columns) headings.push_back(Folded(header.Cell(column)));
  const auto names_shoe = [&](const std::string& heading) {
    return NamesShoe(heading, file.vocabulary);
  };
  const auto is_word = [](const std::string& heading) {
    return !heading.empty() && heading.find_first_of(kDigits) == std::string::npos;
  };
  const Shoes shoes = file.options.shoes;
  if (shoes == Shoes::kDown || (shoes == Shoes::kUnsaid && columns.size() > 1 &&
                                std::ranges::all_of(headings, names_shoe))) {
    return ResultsDown(file, columns.front(), first);
  }
  if (shoes == Shoes::kUnsaid && columns.size() > 1) {
    if (!file.records.is_spaced() && std::ranges::all_of(headings, is_word))
      return TableOf(file, header, rows);
    const std::string_view sign = SignOfColumns(rows, columns, file.vocabulary);
    // Rows of one shoe are short when it is wrapped.
    const bool is_wrapped = file.options.one_shoe && rows.size() != kBoardRows &&
                            rows.back().FilledCells() == static_cast<size_t>(rows.back().Width());
    const bool is_named =
        !rows.front().name.empty() || (first > 0 && names_shoe(all[first - 1].Joined()));
    if (!sign.empty() && !is_wrapped && !is_named) {
      return file.records.input().ErrorAt(
          rows.front().line,
          fmt::format(
              "{}, so they may run across or down; say which with --shoes across or --shoes "
              "down (and --one-shoe for a board), or take one column with --column result={}",
              sign, columns.back() + 1));
    }
  }
  return ResultsAcross(file, LabelColumns(rows, columns.front(), file.vocabulary));
}

}  // namespace

bool IsHistoryRecord(const Row& row, const Vocabulary& vocabulary) {
  const auto is_result = [&](const std::string& cell) { return vocabulary.Count(cell) > 0; };
  const auto has_plain_result = [&] {
    return std::ranges::none_of(row.cells, IsNested) && std::ranges::any_of(row.cells, is_result);
  };
  if (row.keys.empty()) return has_plain_result();
  if (!row.name.empty()) return false;  // Such as "totals": {"player": 30, "banker": 32}.
  if (row.in_list && std::ranges::none_of(row.cells, IsNested) && has_plain_result()) return true;
  const std::vector<Column> columns = ColumnsNamed(row.keys);
  for (size_t i = 0; i < columns.size(); ++i) {
    const Role role = columns[i].role;
    if (IsNested(row.cells[i]) &&
        (role == Role::kResult || (role == Role::kUnknown && !row.in_list)))
      return false;
  }
  return CanTellWinner(columns);
}

bool IsEmptyShoe(const Row& row, const Vocabulary& vocabulary) {
  return row.cells.empty() || (!row.keys.empty() && std::ranges::count(row.cells, "[]") > 0 &&
                               !IsHistoryRecord(row, vocabulary));
}

Shape FindHistoryShape(const HistoryFile& file) {
  std::vector<Row>& sample = file.records.Sample();
  std::erase_if(sample, [&](const Row& row) { return IsEmptyShoe(row, file.vocabulary); });
  const std::span<const Row> rows = sample;
  const auto is_object = [](const Row& row) { return !row.keys.empty(); };
  if (!rows.empty() && 2 * std::ranges::count_if(rows, is_object) >= std::ssize(rows)) {
    Row keys;
    for (Row& row : sample) file.records.Align(row, keys);
    return TableOf(file, keys, rows);
  }
  if (const std::optional<size_t> header = FindHeader(rows, file)) {
    return TableOf(file, rows[*header], rows.subspan(*header + 1));
  }
  const std::vector<size_t> columns = ColumnsOfResults(rows, file.vocabulary);
  const bool has_choice =
      std::ranges::any_of(file.records.choices(), [&](const ColumnChoice& choice) {
        return !rows.empty() && !NamesEnvelope(choice, rows.front());
      });
  if (columns.empty()) return has_choice ? TableOf(file, {}, rows) : ResultsAcross(file, 0);
  const auto has_result = [&](const Row& row) {
    return file.vocabulary.Count(row.Cell(columns[0])) > 0;
  };
  size_t first = std::ranges::find_if(rows, has_result) - rows.begin();
  const auto lone = std::ranges::count_if(
      rows, [&](const Row& row) { return HasLoneResult(row, file.vocabulary); });
  const auto heads_shoe = [&](const Row& row) {
    return !has_result(row) && NamesShoe(row.Joined(), file.vocabulary);
  };
  const bool has_one_column = columns.size() == 1 && std::ranges::count_if(rows, heads_shoe) < 2 &&
                              2 * lone > std::ranges::count_if(rows, has_result);
  if (!has_choice && !has_one_column) return GridOf(file, rows, first, columns);
  while (first > 0 && Resembles(rows[first - 1], rows[first])) --first;
  return TableOf(file, HeaderOver(rows, first, columns, file.records.is_spaced()),
                 rows.subspan(first));
}

}  // namespace oddswright::io
