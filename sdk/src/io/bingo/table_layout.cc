#include "sdk/src/io/bingo/table_layout.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <tuple>

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "sdk/src/io/bingo/words.h"
#include "sdk/src/io/tokens.h"

namespace oddswright::io {
namespace {

constexpr int kTicketCells = kTicketRows * kTicketColumns;
constexpr int kMostLeadingLabels = 6;

using Place = std::pair<int, int>;  // Row and column, from 0.

std::optional<Place> PlaceNamed(std::string_view heading) {
  std::string word = Squeezed(heading);
  for (const std::string_view full : {"row", "column", "col"}) {
    if (const size_t at = word.find(full); at != std::string::npos) {
      word.erase(at + 1, full.size() - 1);
    }
  }
  const auto digit = [&](size_t at, char most) { return word[at] >= '1' && word[at] <= most; };
  if (word.size() == 2 && digit(1, '5') && kColumnLetters.find(word[0]) != std::string::npos) {
    return Place(word[1] - '1', kColumnLetters.find(word[0]));
  }
  if (word.size() != 4 || !digit(1, '9') || !digit(3, '9')) return std::nullopt;
  if (word[0] == 'r' && word[2] == 'c') return Place(word[1] - '1', word[3] - '1');
  if (word[0] == 'c' && word[2] == 'r') return Place(word[3] - '1', word[1] - '1');
  return std::nullopt;
}

absl::StatusOr<std::vector<int>> NamedCells(const Row& header) {
  std::map<Place, int> column_of;
  Place last;
  for (int column = 0; column < std::ssize(header.cells); ++column) {
    const std::optional<Place> place = PlaceNamed(header.cells[column]);
    if (!place) continue;
    if (!column_of.emplace(*place, column).second) {
      return InvalidField("",
                          fmt::format("two columns are headed {}", Quoted(header.cells[column])));
    }
    last = {std::max(last.first, place->first), std::max(last.second, place->second)};
  }
  std::vector<int> cells;
  for (int row = 0; row <= last.first; ++row) {
    for (int place = 0; place <= last.second; ++place) {
      if (const auto found = column_of.find({row, place}); found != column_of.end()) {
        cells.push_back(found->second);
      } else if (last != Place(2 * row, 2 * place) || row != place) {
        return InvalidField("", fmt::format("no column is headed for the cell in row {}, column {}",
                                            row + 1, place + 1));
      }
    }
  }
  return cells;
}

// The rows whose numbers end where a card of `size` cells from column `first` would.
std::vector<Cells> CardsAt(std::span<const Cells> rows, int first, int size) {
  std::vector<Cells> cards;
  for (const Cells& row : rows) {
    const auto end = std::find_if(row.rbegin(), row.rend(), [](int value) { return value > 0; });
    const ptrdiff_t spare = first + size - (row.rend() - end);
    if (spare < 0 || spare > (size == kTicketCells ? 4 : 0)) continue;
    cards.emplace_back(row.begin() + first, end.base()).resize(size, kBlank);
  }
  return cards;
}

// Tries each size of card after each number of labels.
absl::StatusOr<std::vector<int>> UnnamedCells(const Row& header, std::span<const Row> sample,
                                              const Hints& hints) {
  std::vector<Cells> rows;
  for (const Row& row : sample) {
    std::transform(row.cells.begin(), row.cells.end(), std::back_inserter(rows.emplace_back()),
                   CellValue);
  }
  const auto is_other = [](const std::string& cell) { return LabelOf(cell) == Label::kOther; };
  const auto labels = std::find_if(header.cells.begin(), header.cells.end(), is_other);
  std::vector<int> cells;
  std::tuple<int, size_t, int> best;
  for (int first = static_cast<int>(labels - header.cells.begin()); first <= kMostLeadingLabels;
       ++first) {
    for (const int size : kCardSizes) {
      const std::vector<Cells> cards = CardsAt(rows, first, size);
      const std::optional<Guess> guess = GuessReading(cards, size, hints);
      if (!guess || 2 * guess->faults >= size * std::ssize(cards)) continue;
      const std::tuple score = {guess->sound_cards, cards.size(), -guess->faults};
      if (score <= best) continue;
      best = score;
      cells.resize(size);
      std::iota(cells.begin(), cells.end(), first);
    }
  }
  if (!cells.empty()) return cells;
  const std::string game =
      hints.format.has_balls() ? fmt::format(" for {} balls", hints.format.balls()) : "";
  return InvalidField(
      "", fmt::format("these numbers are not a card{}; after its labels, a row's cells number {}",
                      game, kCardSizesText));
}

std::vector<std::string> ValuesIn(std::span<const Row> sample, int column) {
  std::vector<std::string> values;
  for (const Row& row : sample) {
    if (!row.Cell(column).empty()) values.push_back(row.cells[column]);
  }
  return values;
}

using LabelColumns = std::map<Label, std::vector<int>>;

// A column before the cells with no known heading is taken for an id or a name, if one is needed.
LabelColumns SortLabels(const Row& header, std::span<const Row> sample, const TableLayout& layout) {
  LabelColumns columns;
  for (int column = 0; column < std::ssize(header.cells) || column < layout.end; ++column) {
    if (std::count(layout.cells.begin(), layout.cells.end(), column) > 0) continue;
    if (ValuesIn(sample, column).empty()) continue;
    columns[LabelOf(header.Cell(column))].push_back(column);
  }
  if (columns.contains(Label::kId) || columns.contains(Label::kIdPart)) return columns;
  std::erase_if(columns[Label::kOther], [&](int column) {
    if (column > layout.cells.front()) return false;
    const bool numeric = WholeNumber(ValuesIn(sample, column).front()).has_value();
    columns[numeric ? Label::kIdPart : Label::kName].push_back(column);
    return true;
  });
  return columns;
}

void AssignLabels(const Row& header, std::span<const Row> sample, TableLayout& layout) {
  LabelColumns columns = SortLabels(header, sample, layout);
  layout.id = columns[Label::kIdPart];
  if (!columns[Label::kId].empty()) layout.id = {columns[Label::kId].front()};
  if (!columns[Label::kOwner].empty()) layout.owner = columns[Label::kOwner].front();
  for (const int column : columns[Label::kName]) {
    const std::vector<std::string> names = ValuesIn(sample, column);
    if (layout.id.empty() && std::set(names.begin(), names.end()).size() == names.size()) {
      layout.id = {column};
    } else if (!layout.owner) {
      layout.owner = column;
    }
  }
  for (const int column : columns[Label::kOther]) {
    if (column < std::ssize(header.cells)) layout.unused_headings.push_back(header.cells[column]);
  }
}

}  // namespace

bool NamesCells(const Row& row) {
  // "N1" to "N15" number the cells without placing them, and "B1" to "B5" may be a card's values.
  const auto named = std::count_if(row.cells.begin(), row.cells.end(), [](const std::string& cell) {
    return CellValue(cell) == kNotANumber && PlaceNamed(cell).has_value();
  });
  return named >= 8;
}

absl::StatusOr<TableLayout> FindTableLayout(const Row& header, std::span<const Row> sample,
                                            const Hints& hints) {
  TableLayout layout{.named = NamesCells(header)};
  ASSIGN_OR_RETURN(layout.cells,
                   layout.named ? NamedCells(header) : UnnamedCells(header, sample, hints));
  layout.end = *std::max_element(layout.cells.begin(), layout.cells.end()) + 1;
  layout.has_blanks = layout.cells.size() == kTicketCells;
  AssignLabels(header, sample, layout);
  return layout;
}

}  // namespace oddswright::io
