// Where a 90-ball ticket's blanks go. Its nine columns hold one to three numbers, 15 in all, so
// with k columns of three it has 6 - 2k of two and 3 + k of one.

#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "core/bingo/card.h"
#include "core/bingo/format.h"

namespace oddswright::bingo {

inline constexpr int kTicketRows = 3;
inline constexpr int kTicketRowNumbers = 5;
inline constexpr int kTicketNumbers = kTicketRows * kTicketRowNumbers;
inline constexpr int kMaxFullColumns = 3;

// The numbers beyond one a column.
inline constexpr int kTicketExtras = kTicketNumbers - kMaxColumns;

// How many numbers each column holds.
using ColumnLengths = std::array<uint8_t, kMaxColumns>;

// For each column, the rows that hold a number: row r is bit r.
using TicketLayout = std::array<uint8_t, kMaxColumns>;

// How many columns hold three numbers.
int CountFullColumns(const ColumnLengths& lengths);

// The layouts with five numbers a row that given lengths allow: 1710, 639, 240 or 90.
int CountLayouts(int full_columns);

// One of those layouts, for an index below their count.
TicketLayout LayoutAt(const ColumnLengths& lengths, int index);

// Puts a ticket's numbers, given in ascending order, into a layout.
class TicketBuilder {
 public:
  TicketBuilder() = default;
  explicit TicketBuilder(const TicketLayout& layout) : vacant_(layout) {}

  void Add(int column, int number) {
    const int row = std::countr_zero(vacant_[column]);
    vacant_[column] &= static_cast<uint8_t>(vacant_[column] - 1);
    numbers_[next_cell_[row]++] = static_cast<uint8_t>(number);
  }

  Card Finish() const { return Card::Dealt(numbers_); }

 private:
  TicketLayout vacant_{};
  std::array<uint8_t, kTicketRows> next_cell_ = {0, kTicketRowNumbers, 2 * kTicketRowNumbers};
  Card::Numbers numbers_{};
};

}  // namespace oddswright::bingo
