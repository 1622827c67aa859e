#include "core/bingo/format.h"

#include <algorithm>

#include "base/ball_columns.h"
#include "base/errors.h"

namespace oddswright::bingo {

absl::StatusOr<Format> Format::Create(int balls, std::optional<bool> free_cell,
                                      std::optional<TicketColumns> ticket_columns) {
  if (balls != 75 && balls != 80 && balls != 30 && balls != 90) {
    return InvalidField("balls",
                        fmt::format("{} is not a format; it must be 75, 80, 30 or 90", balls));
  }
  const bool is_free = free_cell.value_or(balls == 75);
  if (is_free && (balls == 80 || balls == 90)) {
    return InvalidField("free_cell", fmt::format("{}-ball cards have no centre to leave free; only "
                                                 "75- and 30-ball cards do",
                                                 balls));
  }
  if (ticket_columns && balls != 90) {
    return InvalidField("ticket_columns",
                        fmt::format("this is for 90-ball tickets, not {}-ball cards", balls));
  }
  if (balls == 75) return Square(5, 15, is_free);
  if (balls == 80) return Square(4, 20, is_free);
  if (balls == 30) return Square(3, 10, is_free);
  Format ticket;
  ticket.balls_ = 90;
  ticket.rows_ = 3;
  ticket.has_free_cell_ = false;
  ticket.ticket_columns_ = ticket_columns.value_or(TicketColumns::kTensFirst);
  return ticket;
}

Format Format::Square(int side, int balls_per_column, bool free_cell) {
  Format format;
  format.balls_ = side * balls_per_column;
  format.rows_ = side;
  format.width_ = side;
  format.has_free_cell_ = free_cell;
  return format;
}

CellMask Format::ColumnCells(int column) const {
  CellMask mask = 0;
  for (int row = 0; row < rows_; ++row) mask |= CellBit(Cell(row, column));
  return mask;
}

BallRange Format::ColumnRange(int column) const {
  const int size = balls_ / columns();
  if (!is_ticket() || ticket_columns_ == TicketColumns::kTensLast) {
    return {column * size + 1, (column + 1) * size};
  }
  return {std::max(1, column * size), column + 1 == columns() ? balls_ : (column + 1) * size - 1};
}

int Format::ColumnOf(int ball) const {
  return ColumnOfBall(ball, balls_, columns(),
                      is_ticket() && ticket_columns_ != TicketColumns::kTensLast);
}

std::string Format::ColumnName(int column) const {
  return columns() == 5 ? std::string(1, "BINGO"[column]) : std::to_string(column + 1);
}

std::string Format::CellName(int cell) const {
  const int row = cell / width_ + 1;
  const int place = cell % width_;
  if (columns() == 5) return fmt::format("{}{}", ColumnName(place), row);
  return fmt::format("row {}, {} {}", row, is_ticket() ? "number" : "column", place + 1);
}

absl::Status CheckBall(std::string_view field, int ball, const Format& format) {
  return CheckRange(field, ball, 1, format.balls());
}

}  // namespace oddswright::bingo
