// Tables with an entry for every set of marks that a card can have.

#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <vector>

#include "core/bingo/format.h"

namespace oddswright::bingo {

// A set of marks as an index into such a table. The low bits are the first column, so that the sets
// which differ only there make one row of the table; the other columns follow without gaps.
using MarkSet = uint32_t;

inline constexpr int kRowBits = 5;
inline constexpr int kRowSize = 1 << kRowBits;

constexpr MarkSet RowOf(MarkSet marks) { return marks >> kRowBits; }
constexpr MarkSet PlaceInRow(MarkSet marks) { return marks % kRowSize; }

// Gives some of a card's cells a bit each in a MarkSet. A ticket's "columns" are here the five
// places in its rows.
class MarkLayout {
 public:
  MarkLayout(const Format& format, CellMask cells);

  // Zero for a cell that is not in the layout.
  MarkSet BitOf(int cell) const { return bit_of_[cell]; }
  MarkSet Pack(CellMask cells) const;
  CellMask Unpack(MarkSet marks) const;

  // How many of the cells lie in each column, and in all.
  const std::vector<int>& column_cells() const { return column_cells_; }
  int cells() const { return cells_; }

  size_t rows() const { return size_t{1} << (cells_ - column_cells_.front()); }

 private:
  std::array<MarkSet, kMaxCells> bit_of_{};
  std::vector<int> column_cells_;
  int cells_ = 0;
};

// Calls visit(without, with) on the numbers of each two rows whose sets differ by one mark, a mark
// at a time.
template <typename Visit>
void ForEachMarkApart(size_t rows, Visit visit) {
  const auto sweep = [&](auto mark) {
    for (size_t block = 0; block + mark < rows; block += 2 * mark) {
      for (size_t i = 0; i < mark; ++i) visit(block + i, block + mark + i);
    }
  };
  // The shortest runs are vectorised only if their length is a constant.
  sweep(std::integral_constant<size_t, 1>());
  sweep(std::integral_constant<size_t, 2>());
  sweep(std::integral_constant<size_t, 4>());
  for (size_t mark = 8; mark < rows; mark *= 2) sweep(mark);
}

// The same on the rows themselves. That is enough to carry a value from every set to all its
// supersets, or to all its subsets.
template <typename Row, typename Visit>
void SweepMarks(std::vector<Row>& rows, Visit visit) {
  Row* const row = rows.data();
  ForEachMarkApart(rows.size(),
                   [&](size_t without, size_t with) { visit(row[without], row[with]); });
}

}  // namespace oddswright::bingo
