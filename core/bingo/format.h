// Bingo: balls are called in random order, and a card marks those that it holds. The first call
// that completes the pattern on any card ends the game, and all who complete on it share the prize.
//
//   balls  cells                 columns
//   75     5 x 5, centre free    1-15, 16-30, 31-45, 46-60, 61-75
//   80     4 x 4                 1-20, 21-40, 41-60, 61-80
//   30     3 x 3                 1-10, 11-20, 21-30
//   90     3 x 5 (a ticket)      1-9, 10-19 ... 80-90, or 1-10, 11-20 ... 81-90
//
// Cells are numbered from 0 in reading order. A ticket is printed nine columns wide, but its blanks
// are not cells: a row is its five numbers, and each number's column follows from its value.

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"

namespace oddswright::bingo {

inline constexpr int kMaxBalls = 90;
inline constexpr int kMaxCells = 25;
inline constexpr int kMaxColumns = 9;

// A set of cells: cell c is bit c.
using CellMask = uint32_t;

constexpr CellMask CellBit(int cell) { return CellMask{1} << cell; }

// Where the multiples of ten go on a 90-ball ticket.
enum class TicketColumns {
  kTensFirst,  // 1-9, 10-19 ... 80-90
  kTensLast,   // 1-10, 11-20 ... 81-90
};

struct BallRange {
  int first;
  int last;

  int size() const { return last - first + 1; }
  bool Contains(int ball) const { return ball >= first && ball <= last; }
};

class Format {
 public:
  // 75 balls with the free cell.
  Format() = default;

  // Unless told, only 75-ball cards have a free cell; 30-ball cards may. `ticket_columns` is for 90
  // balls alone, and kTensFirst unless told.
  static absl::StatusOr<Format> Create(int balls, std::optional<bool> free_cell = {},
                                       std::optional<TicketColumns> ticket_columns = {});

  // A square card of any side up to 5, such as a game small enough to enumerate. A column has at
  // least `side` balls, the game at most kMaxBalls, and a free cell needs an odd side.
  static Format Square(int side, int balls_per_column, bool free_cell);

  int balls() const { return balls_; }
  bool is_ticket() const { return rows_ != width_; }
  TicketColumns ticket_columns() const { return ticket_columns_; }

  int rows() const { return rows_; }
  int width() const { return width_; }  // The cells in a row.
  int cells() const { return rows_ * width_; }
  int Cell(int row, int place) const { return row * width_ + place; }

  bool has_free_cell() const { return has_free_cell_; }
  bool IsFree(int cell) const { return has_free_cell_ && cell == cells() / 2; }
  int numbers_per_card() const { return cells() - (has_free_cell_ ? 1 : 0); }

  CellMask AllCells() const { return CellBit(cells()) - 1; }
  CellMask FreeCells() const { return has_free_cell_ ? CellBit(cells() / 2) : 0; }
  CellMask NumberedCells() const { return AllCells() & ~FreeCells(); }
  CellMask RowCells(int row) const { return (CellBit(width_) - 1) << (row * width_); }
  CellMask ColumnCells(int column) const;  // Not for tickets, whose columns vary.

  // The columns as printed: width(), or nine on a ticket.
  int columns() const { return is_ticket() ? kMaxColumns : width_; }
  BallRange ColumnRange(int column) const;
  int ColumnOf(int ball) const;  // For a ball from 1 to balls().

  // "B" on a 75-ball card; otherwise counted from "1".
  std::string ColumnName(int column) const;

  // "N4" on a 75-ball card, "row 2, number 3" on a ticket, otherwise "row 2, column 3".
  std::string CellName(int cell) const;

  bool operator==(const Format&) const = default;

 private:
  int balls_ = 75;
  int rows_ = 5;
  int width_ = 5;
  bool has_free_cell_ = true;
  TicketColumns ticket_columns_ = TicketColumns::kTensFirst;
};

// OK if `ball` is one of the game's.
absl::Status CheckBall(std::string_view field, int ball, const Format& format);

}  // namespace oddswright::bingo
