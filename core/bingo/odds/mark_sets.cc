#include "core/bingo/odds/mark_sets.h"

namespace oddswright::bingo {

MarkLayout::MarkLayout(const Format& format, CellMask cells) : column_cells_(format.width()) {
  int bit = 0;
  for (int column = 0; column < format.width(); ++column) {
    if (column == 1) bit = kRowBits;
    for (int row = 0; row < format.rows(); ++row) {
      const int cell = format.Cell(row, column);
      if ((cells & CellBit(cell)) == 0) continue;
      bit_of_[cell] = MarkSet{1} << bit++;
      ++column_cells_[column];
      ++cells_;
    }
  }
}

MarkSet MarkLayout::Pack(CellMask cells) const {
  MarkSet marks = 0;
  for (int cell = 0; cell < kMaxCells; ++cell) {
    if ((cells & CellBit(cell)) != 0) marks |= bit_of_[cell];
  }
  return marks;
}

CellMask MarkLayout::Unpack(MarkSet marks) const {
  CellMask cells = 0;
  for (int cell = 0; cell < kMaxCells; ++cell) {
    if ((marks & bit_of_[cell]) != 0) cells |= CellBit(cell);
  }
  return cells;
}

}  // namespace oddswright::bingo
