// The normal curve that people fit to a histogram of scores, and how far off it is.

#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/math/int128.h"
#include "core/stats/goodness_of_fit.h"

namespace oddswright::pairs {

struct NormalFit {
  std::vector<double> chances;  // By score: the area under the curve within half a point of it.
  double misplaced = 0;  // The share of games that would need another score to match the curve.
  std::optional<ChiSquareTest> test;
};

// The curve with the mean and standard deviation of games counted by score. Empty unless their
// scores differ.
std::optional<NormalFit> FitNormal(std::span<const Int128> by_score);

}  // namespace oddswright::pairs
