#include "core/bingo/odds/win_counts.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "base/status_macros.h"
#include "core/bingo/odds/winning_sets.h"
#include "core/math/fraction.h"

namespace oddswright::bingo {
namespace {

// For each entry of a table with an axis for each column, the sum of its marks times their weights.
std::vector<int> WeighMarks(std::span<const int> column_cells, std::span<const int> weights) {
  std::vector<int> sums = {0};
  for (size_t column = 0; column < column_cells.size(); ++column) {
    const size_t stride = sums.size();
    sums.resize(stride * (column_cells[column] + 1));
    for (size_t i = stride; i < sums.size(); ++i) sums[i] = sums[i - stride] + weights[column];
  }
  return sums;
}

}  // namespace

WinCounts::WinCounts(Pattern pattern, const WinningSets& sets)
    : pattern_(std::move(pattern)),
      column_cells_(sets.layout().column_cells()),
      winning_(sets.CountByColumn()) {}

absl::StatusOr<WinCounts> WinCounts::Of(const Pattern& pattern, const std::stop_token& stop) {
  ASSIGN_OR_RETURN(const WinningSets sets, WinningSets::Of(pattern, pattern.UsedCells(), stop));
  return WinCounts(pattern, sets);
}

absl::StatusOr<std::vector<WinCounts>> WinCounts::Within(const Pattern& pattern, int to_go,
                                                         const std::stop_token& stop) {
  ASSIGN_OR_RETURN(WinningSets sets, WinningSets::Of(pattern, pattern.UsedCells(), stop));
  std::vector counts = {WinCounts(pattern, sets)};
  while (std::ssize(counts) <= to_go) {
    sets = sets.WithinOneMark();
    counts.push_back(WinCounts(pattern, sets));
  }
  return counts;
}

std::vector<int64_t> WinCounts::Losing() const {
  std::vector<int64_t> sets = {1};
  for (const int cells : column_cells_) {
    const size_t stride = sets.size();
    for (int marks = 1; marks <= cells; ++marks) {
      const int64_t ways = Binomial(cells, marks).get_si();
      for (size_t i = 0; i < stride; ++i) sets.push_back(sets[i] * ways);
    }
  }
  for (size_t i = 0; i < sets.size(); ++i) sets[i] -= winning_[i];
  return sets;
}

std::vector<int64_t> WinCounts::WinningBySize() const {
  std::vector<int64_t> by_size(std::accumulate(column_cells_.begin(), column_cells_.end(), 1));
  const std::vector<int> sizes = WeighMarks(column_cells_, std::vector(column_cells_.size(), 1));
  for (size_t i = 0; i < sizes.size(); ++i) by_size[sizes[i]] += winning_[i];
  return by_size;
}

std::vector<int> WinCounts::IndicesInOrder(std::span<const int> order) const {
  std::vector<int> cells;
  std::vector<int> strides;
  for (const int column : order) {
    cells.push_back(column_cells_[column]);
    strides.push_back(Stride(column));
  }
  return WeighMarks(cells, strides);
}

bool WinCounts::HasSymmetry(std::span<const int> order) const {
  const auto cells_of = [&](int column) { return column_cells_[column]; };
  const auto winning_at = [&](int index) { return winning_[index]; };
  return std::ranges::equal(order, column_cells_, {}, cells_of) &&
         std::ranges::equal(IndicesInOrder(order), winning_, {}, winning_at);
}

int WinCounts::Stride(int column) const {
  int stride = 1;
  for (int before = 0; before < column; ++before) stride *= column_cells_[before] + 1;
  return stride;
}

}  // namespace oddswright::bingo
