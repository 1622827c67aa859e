#pragma once

#include <cstdint>
#include <stop_token>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "core/bingo/odds/mark_sets.h"
#include "core/bingo/pattern.h"

namespace oddswright::bingo {

// A bit for every set of marks, set if it wins. Odds follow by counting bits, so that no term is
// negative and the number of shapes hardly matters.
class WinningSets {
 public:
  // Over the marks on `cells`, which are numbered and include the pattern's UsedCells().
  static absl::StatusOr<WinningSets> Of(const Pattern& pattern, CellMask cells,
                                        const std::stop_token& stop = {});

  const MarkLayout& layout() const { return layout_; }

  // Bit PlaceInRow(marks) of element RowOf(marks).
  const std::vector<uint32_t>& rows() const { return rows_; }

  // These sets, and those that one more mark makes one of them.
  WinningSets WithinOneMark() const;

  // The winning sets by their number of marks in each column: a table with an axis for each column,
  // from 0 to its cells, in which the first column runs fastest.
  std::vector<int64_t> CountByColumn() const;

  // Element n is the number of ways to add n marks to `marks` and have a winning set; there is one
  // for each n up to the number of unmarked cells.
  std::vector<int64_t> CountCompletions(MarkSet marks) const;

 private:
  WinningSets(MarkLayout layout, std::vector<uint32_t> rows)
      : layout_(std::move(layout)), rows_(std::move(rows)) {}

  MarkLayout layout_;
  std::vector<uint32_t> rows_;
};

}  // namespace oddswright::bingo
