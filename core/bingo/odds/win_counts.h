#pragma once

#include <cstdint>
#include <span>
#include <stop_token>
#include <vector>

#include "absl/status/statusor.h"
#include "core/bingo/format.h"
#include "core/bingo/pattern.h"

namespace oddswright::bingo {

class WinningSets;

// All that a pattern's odds depend on: how many sets of marks on its cells win, by the number of
// marks in each column.
class WinCounts {
 public:
  // Fails only if it is stopped.
  static absl::StatusOr<WinCounts> Of(const Pattern& pattern, const std::stop_token& stop = {});

  // Element n counts as winning the marks that are at most n from a win, for n from 0 to `to_go`.
  static absl::StatusOr<std::vector<WinCounts>> Within(const Pattern& pattern, int to_go,
                                                       const std::stop_token& stop = {});

  const Pattern& pattern() const { return pattern_; }
  const Format& format() const { return pattern_.format(); }

  // The cells of each column that the pattern uses.
  const std::vector<int>& column_cells() const { return column_cells_; }

  // Tables with an axis for each column, from 0 to its cells; the first column runs fastest.
  const std::vector<int64_t>& Winning() const { return winning_; }
  std::vector<int64_t> Losing() const;

  // The winning sets by their number of marks in all, from 0 to all the pattern's cells.
  std::vector<int64_t> WinningBySize() const;

  // For each entry of a table whose axis c is column `order[c]`, its index in those above.
  std::vector<int> IndicesInOrder(std::span<const int> order) const;

  // Whether so ordering the columns leaves every count as it is.
  bool HasSymmetry(std::span<const int> order) const;

 private:
  WinCounts(Pattern pattern, const WinningSets& sets);

  int Stride(int column) const;

  Pattern pattern_;
  std::vector<int> column_cells_;
  std::vector<int64_t> winning_;
};

}  // namespace oddswright::bingo
