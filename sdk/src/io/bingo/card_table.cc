// Files with a card to a row.

#include <algorithm>
#include <iterator>
#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "sdk/src/io/bingo/card_builder.h"
#include "sdk/src/io/bingo/card_lists.h"
#include "sdk/src/io/bingo/table_layout.h"
#include "sdk/src/io/bingo/words.h"
#include "sdk/src/io/tokens.h"

namespace oddswright::io {
namespace {

bool HasNumbers(const Row& row, int least) {
  for (const std::string& cell : row.cells) {
    if (CellValue(cell) > 0 && --least == 0) return true;
  }
  return false;
}

// A spreadsheet's sums below the cards.
bool IsTotal(const Row& row) {
  return IsOneOf(Folded(row.Cell(0)), {"total", "totals", "sum", "合计", "合計"});
}

bool HasList(const Row& row) {
  return std::ranges::any_of(row.cells, [](const std::string& cell) {
    return cell.size() > 2 && CountSmallNumbers(cell) > 0 && ListIn(cell);
  });
}

// Such as "B1,B2,B3" or "1,2,3", which could be taken for a card.
bool IsHeadingOfNumbers(const Row& row) {
  if (NamesCells(row.cells)) return true;
  int next = 1;
  for (const std::string& cell : row.cells) {
    if (cell == std::to_string(next)) ++next;
  }
  // A card has other numbers too.
  return next > kLeastCardCells + 1 && !HasNumbers(row, next);
}

class TableReader {
 public:
  TableReader(Records& records, CardBuilder& builder) : records_(records), builder_(builder) {}

  absl::Status Read() {
    RETURN_IF_ERROR(FindLayout());
    return records_.ForEach([this](Row& row) { return Take(row); });
  }

 private:
  bool IsPlainHeader(const Row& row) const {
    const auto is_word = [](const std::string& cell) { return CellValue(cell) == kNotANumber; };
    const auto is_label = [&](const std::string& cell) { return LabelOf(cell) != Label::kOther; };
    return !HasNumbers(row, 1) && row.FilledCells() > 1 && !HasList(row) &&
           (std::ranges::any_of(row.cells, is_label) || !records_.is_spaced() ||
            std::ranges::count_if(row.cells, is_word) >= kLeastCardCells);
  }

  // The last row above the cards that names or numbers the cells, or else the last of words.
  void FindHeader() {
    bool is_sure = false;
    for (const Row& row : records_.Sample()) {
      if (!row.keys.empty()) return;
      const bool heads_numbers = IsHeadingOfNumbers(row);
      if (!heads_numbers && (HasNumbers(row, kLeastCardCells) ||
                             (HasList(row) && CountSmallNumbers(row.Joined()) >= kLeastCardCells)))
        return;
      if (heads_numbers || (!is_sure && IsPlainHeader(row))) header_ = row;
      is_sure = is_sure || heads_numbers;
    }
  }

  // Whether the row's own cells are a card's, once an object's are put in the header's order.
  bool Prepare(Row& row) {
    if (header_.cells.empty() && row.keys.empty()) SplitLabel(row);
    if (row.keys.empty() && row.FilledCells() == 1 && !row.Joined().starts_with('['))
      SpreadLists(row);
    if ((!row.keys.empty() || !HasNumbers(row, kLeastCardCells)) && HasList(row) &&
        !NamesCells(row.keys))
      return false;
    records_.Align(row, header_);
    return true;
  }

  absl::Status FindLayout() {
    FindHeader();
    std::vector<Row> cards;
    size_t lists = 0;
    for (Row row : records_.Sample()) {
      if (row.IsUnder(IsOtherListKey) || IsTotal(row) || (row.keys.empty() && row.Repeats(header_)))
        continue;
      if (!Prepare(row)) {
        ++lists;
      } else if (HasNumbers(row, kLeastNumbers)) {
        cards.push_back(std::move(row));
      }
    }
    is_named_ = NamesCells(header_.cells);
    if (cards.empty() || (cards.size() < lists && !is_named_)) return {};
    std::vector<bool> is_label;
    is_label.reserve(header_.cells.size());
    for (size_t i = 0; i < header_.cells.size(); ++i)
      is_label.push_back(builder_.namer().RoleOf(ColumnName(header_, i), i) != Label::kOther);
    absl::StatusOr<std::vector<int>> cells =
        is_named_ ? NamedCells(header_) : UnnamedCells(cards, is_label, builder_.hints());
    if (!cells.ok()) {
      return records_.input().ErrorAt(
          is_named_ && header_.line > 0 ? header_.line : cards.front().line,
          ProblemOf(cells.status()));
    }
    cells_ = *std::move(cells);
    end_ = std::ranges::max(cells_) + 1;
    for (int column = 0; column < end_; ++column) {
      if (std::ranges::find(cells_, column) == cells_.end()) others_.push_back(column);
    }
    builder_.hints().by_row = builder_.hints().has_rows = is_named_;
    return {};
  }

  absl::Status Take(Row& row) {
    if (row.keys.empty() && row.Repeats(header_)) return {};
    if (row.IsUnder(IsOtherListKey)) {
      records_.NoteUnused(row.name.empty() ? row.envelope->key : row.name);
      return {};
    }
    entry_.cells.values.clear();
    entry_.cells.words.clear();
    entry_.fault.clear();
    entry_.lines = {row.line};
    entry_.names.labels.clear();
    entry_.names = {.labels = std::move(entry_.names.labels), .are_keys = !row.keys.empty()};
    const bool has_own_cells = Prepare(row);
    if (!row.fault.empty()) entry_.Spoil(row.line, row.fault);
    const bool is_above = row.line < header_.line && !HasNumbers(row, kLeastCardCells);
    if (!has_own_cells && !is_above &&
        (records_.is_json() || cells_.empty() ||
         CountSmallNumbers(row.Joined()) >= kLeastCardCells) &&
        ReadCardOfLists(row, header_, records_, builder_, entry_)) {
      return builder_.Add(entry_);
    }
    const bool may_be_card = HasNumbers(row, kLeastNumbers) && !IsTotal(row) && !is_above;
    if (!may_be_card && (!records_.is_json() || is_above)) {
      records_.NoteSkipped(row);
      return {};
    }
    if (!may_be_card || cells_.empty()) {
      entry_.Spoil(row.line,
                   row.Shown() + " is listed among the cards, but is not written like them");
    } else {
      ReadOwnCells(row);
    }
    return builder_.Add(entry_);
  }

  // The header has N3, but the row goes straight from N2 to N4.
  bool LeavesOutCentre(const Row& row) const {
    if (!is_named_ || cells_.size() != 25 || row.Width() != end_ - 1) return false;
    const int centre = cells_[cells_.size() / 2];
    const auto is_n = [](const std::string& cell) {
      return (CellValue(cell) - 1) / kBallsPerLetter == 2;
    };
    return centre < end_ - 1 && CellValue(row.cells[centre]) > 0 &&
           std::count_if(row.cells.begin() + std::min(cells_.front(), centre), row.cells.end(),
                         is_n) == 4;
  }

  void ReadOwnCells(Row& row) {
    if (LeavesOutCentre(row)) row.cells.emplace(row.cells.begin() + cells_[cells_.size() / 2]);
    // A ticket's last cells may be blanks.
    if (cells_.size() != size_t{kTicketRows} * kTicketColumns && std::ssize(row.cells) < end_) {
      entry_.Spoil(
          row.line,
          fmt::format("the row ends after {} columns, but a card's cells go on to column {}",
                      row.cells.size(), end_));
    }
    for (const int column : cells_) entry_.cells.Add(row.Cell(column));
    for (const int column : others_) ReadLabel(row, column);
    for (size_t column = end_; column < row.cells.size(); ++column) ReadLabel(row, column);
    if (records_.is_json()) NameFromKeys(row, "", records_, entry_.names);
  }

  void ReadLabel(const Row& row, size_t column) {
    if (row.Cell(column).empty()) return;
    const std::string& cell = row.cells[column];
    const std::string heading = ColumnName(header_, column);
    const bool is_label = std::cmp_less(column, end_) ||
                          (!header_.Cell(column).empty() &&
                           (is_named_ || CellValue(cell) <= 0 ||
                            builder_.namer().Column(heading, column).role != Label::kOther));
    if (is_label) {
      entry_.names.labels.push_back(builder_.namer().LabelAt(
          heading, column, cell, row.keys.empty() && std::cmp_less(column, cells_[0])));
    } else {
      entry_.Spoil(row.line, fmt::format("{} is one cell too many; a card has {}", Quoted(cell),
                                         cells_.size()));
    }
  }

  Records& records_;
  CardBuilder& builder_;
  Row header_;
  bool is_named_ = false;    // The header names the cells, and cells_ is in reading order.
  std::vector<int> cells_;   // The column of each cell. Empty if the cards are lists.
  int end_ = 0;              // One past the last of those.
  std::vector<int> others_;  // The rest of the columns before that.
  CardEntry entry_;
};

}  // namespace

absl::Status ReadCardTable(Records& records, CardBuilder& builder) {
  return TableReader(records, builder).Read();
}

}  // namespace oddswright::io
