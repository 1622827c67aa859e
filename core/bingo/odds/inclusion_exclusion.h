// One card's odds by inclusion and exclusion over the subsets of a pattern's shapes. It shares
// nothing with the counting of winning sets, so it both explains and checks that.

#pragma once

#include <vector>

#include "absl/status/statusor.h"
#include "core/bingo/pattern.h"
#include "core/math/fraction.h"

namespace oddswright::bingo {

inline constexpr int kMaxExplainedShapes = 16;

// The subsets that have so many shapes and cover so many numbered cells between them.
struct SubsetClass {
  int shapes;
  int cells;
  int subsets;
  int weight;  // Of each subset: (-1)^(shapes - k) C(shapes - 1, k - 1) for "at least k".

  // The class's term in the mean winning call.
  Fraction MeanTerm(int balls) const;
};

// Ascending by shapes and then by cells, leaving out the subsets too small to win.
absl::StatusOr<std::vector<SubsetClass>> SubsetClasses(const Pattern& pattern);

}  // namespace oddswright::bingo
