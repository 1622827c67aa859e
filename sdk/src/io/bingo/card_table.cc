// Delimited files with a card to a row.

#include <algorithm>
#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "oddswright/io/output.h"
#include "sdk/src/io/bingo/card_builder.h"
#include "sdk/src/io/bingo/table_layout.h"
#include "sdk/src/io/bingo/words.h"
#include "sdk/src/io/rows.h"
#include "sdk/src/io/tokens.h"

namespace oddswright::io {
namespace {

// A row with this many numbers is a card, or is meant to be.
constexpr int kLeastNumbers = 3;

// A row with this many is no title, even above the header.
constexpr int kSureNumbers = 8;

bool HasNumbers(const Row& row, int least) {
  for (const std::string& cell : row.cells) {
    if (CellValue(cell) > 0 && --least == 0) return true;
  }
  return false;
}

// A spreadsheet's sums below the cards.
bool IsTotal(const Row& row) {
  return IsOneOf(Folded(row.cells.front()), {"total", "totals", "sum", "合计", "合計"});
}

bool MayBeCard(const Row& row) { return HasNumbers(row, kLeastNumbers) && !IsTotal(row); }

// Such as "B1,B2,B3" or "1,2,3", which could be taken for a card.
bool IsHeadingOfNumbers(const Row& row) {
  if (NamesCells(row)) return true;
  int next = 1;
  for (const std::string& cell : row.cells) {
    if (cell == std::to_string(next)) ++next;
  }
  return next > kSureNumbers + 1;
}

class TableReader {
 public:
  TableReader(TextInput& input, CardBuilder& builder) : input_(input), builder_(builder) {}

  absl::Status Read() {
    ASSIGN_OR_RETURN(RowReader rows, RowReader::Create(input_));
    ASSIGN_OR_RETURN(const std::vector<Row> first_rows, ReadFirstRows(rows));
    RETURN_IF_ERROR(FindLayout(first_rows));
    for (const Row& row : first_rows) RETURN_IF_ERROR(Take(row));
    for (Row row;;) {
      ASSIGN_OR_RETURN(const bool read, rows.Next(row));
      if (!read) return {};
      RETURN_IF_ERROR(Take(row));
    }
  }

 private:
  // Finds the header, and returns the first rows below it.
  absl::StatusOr<std::vector<Row>> ReadFirstRows(RowReader& rows) {
    std::vector<Row> below;
    int cards = 0;
    for (Row row; cards < kSampleSize;) {
      ASSIGN_OR_RETURN(const bool read, rows.Next(row));
      if (!read) break;
      const bool heads_numbers = cards == 0 && IsHeadingOfNumbers(row);
      if (heads_numbers || (cards == 0 && IsPlainHeader(row))) {
        header_ = row;
        header_is_sure_ = heads_numbers;
        below.clear();
      } else if (HasNumbers(row, kLeastNumbers) || !below.empty() || !header_.cells.empty()) {
        if (HasNumbers(row, kSureNumbers)) ++cards;
        below.push_back(row);
      }
    }
    return below;
  }

  bool IsPlainHeader(const Row& row) const {
    const auto is_word = [](const std::string& cell) { return CellValue(cell) == kNotANumber; };
    return !header_is_sure_ && !HasNumbers(row, 1) && row.Width() > 1 &&
           (LabelOf(row.cells.front()) != Label::kOther ||
            std::count_if(row.cells.begin(), row.cells.end(), is_word) >= kSureNumbers);
  }

  absl::Status FindLayout(const std::vector<Row>& first_rows) {
    std::vector<Row> cards;
    std::copy_if(first_rows.begin(), first_rows.end(), std::back_inserter(cards), MayBeCard);
    if (cards.empty()) return {};
    absl::StatusOr<TableLayout> layout = FindTableLayout(header_, cards, builder_.hints());
    if (!layout.ok()) {
      return input_.ErrorAt(NamesCells(header_) ? header_.line : cards.front().line,
                            ProblemOf(layout.status()));
    }
    layout_ = *std::move(layout);
    builder_.hints().by_row = builder_.hints().has_rows = layout_.named;
    for (const std::string& heading : layout_.unused_headings) {
      builder_.Note(fmt::format("the column headed {} was not used", Quoted(heading)));
    }
    if (header_.cells.empty() && !layout_.id.empty()) {
      builder_.Note(fmt::format("there is no header; the cells were taken to start in column {}",
                                layout_.cells.front() + 1));
    }
    return {};
  }

  absl::Status Take(const Row& row) {
    if (row.Repeats(header_)) return {};
    if (!MayBeCard(row)) {
      builder_.NoteSkipped(row.line, row.Joined());
      return {};
    }
    if (LeavesOutCentre(row)) {
      Row whole = row;
      whole.cells.emplace(whole.cells.begin() + layout_.cells[layout_.cells.size() / 2]);
      return TakeCard(whole);
    }
    return TakeCard(row);
  }

  // The header has N3, but the row goes straight from N2 to N4.
  bool LeavesOutCentre(const Row& row) const {
    if (!layout_.named || layout_.cells.size() != 25 || row.Width() != layout_.end - 1)
      return false;
    const int centre = layout_.cells[layout_.cells.size() / 2];
    const auto is_n = [](const std::string& cell) {
      return (CellValue(cell) - 1) / kBallsPerLetter == 2;
    };
    return centre < layout_.end - 1 && CellValue(row.cells[centre]) > 0 &&
           std::count_if(row.cells.begin() + std::min(layout_.cells.front(), centre),
                         row.cells.end(), is_n) == 4;
  }

  absl::Status CheckWidth(const Row& row) const {
    if (!layout_.has_blanks && std::ssize(row.cells) < layout_.end) {
      return input_.ErrorAt(row.line, fmt::format("the row ends after {} columns, but a card's "
                                                  "cells go on to column {}",
                                                  row.cells.size(), layout_.end));
    }
    for (int column = layout_.end; column < std::ssize(row.cells); ++column) {
      const bool headed = !header_.Cell(column).empty();
      if (row.cells[column].empty() || (headed && layout_.named)) continue;
      if (headed && CellValue(row.cells[column]) <= 0) continue;
      return input_.ErrorAt(row.line, fmt::format("{} is one cell too many; a card has {}",
                                                  Quoted(row.cells[column]), layout_.cells.size()));
    }
    return {};
  }

  absl::Status TakeCard(const Row& row) {
    RETURN_IF_ERROR(CheckWidth(row));
    cells_.clear();
    for (const int column : layout_.cells) {
      cells_.push_back(CellValue(row.Cell(column)));
      if (cells_.back() == kNotANumber) return input_.ErrorAt(row.line, NotACell(row.Cell(column)));
    }
    std::string id;
    for (const int column : layout_.id) {
      id.append(id.empty() ? "" : "-").append(UnguardedCsvText(row.Cell(column)));
    }
    builder_.SetId(builder_.size(), id);
    if (layout_.owner)
      builder_.SetOwner(builder_.size(), UnguardedCsvText(row.Cell(*layout_.owner)));
    return builder_.Add(cells_, {row.line});
  }

  TextInput& input_;
  CardBuilder& builder_;
  Row header_;
  bool header_is_sure_ = false;
  TableLayout layout_;
  Cells cells_;
};

}  // namespace

absl::Status ReadCardTable(TextInput& input, CardBuilder& builder) {
  return TableReader(input, builder).Read();
}

}  // namespace oddswright::io
