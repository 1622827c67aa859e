#include "core/bingo/odds/win_counts.h"

#include <numeric>
#include <utility>

#include "base/status_macros.h"
#include "core/bingo/odds/winning_sets.h"
#include "core/math/fraction.h"

namespace oddswright::bingo {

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
  for (int index = 0; index < std::ssize(winning_); ++index) {
    int size = 0;
    for (int column = 0; column < format().width(); ++column) size += MarksAt(index, column);
    by_size[size] += winning_[index];
  }
  return by_size;
}

bool WinCounts::AreInterchangeable(int column, int other) const {
  if (column_cells_[column] != column_cells_[other]) return false;
  const int step = Stride(column) - Stride(other);
  for (int index = 0; index < std::ssize(winning_); ++index) {
    const int swapped = index + (MarksAt(index, other) - MarksAt(index, column)) * step;
    if (winning_[swapped] != winning_[index]) return false;
  }
  return true;
}

int WinCounts::Stride(int column) const {
  int stride = 1;
  for (int before = 0; before < column; ++before) stride *= column_cells_[before] + 1;
  return stride;
}

int WinCounts::MarksAt(int index, int column) const {
  return index / Stride(column) % (column_cells_[column] + 1);
}

}  // namespace oddswright::bingo
