#include "core/stats/goodness_of_fit.h"

#include <algorithm>
#include <numeric>
#include <vector>

#include "core/stats/tails.h"

namespace oddswright {
namespace {

constexpr double kLeastExpected = 5;

struct Pool {
  double observed = 0;
  double expected = 0;
};

std::vector<Pool> PoolClasses(std::span<const Int128> counts, std::span<const double> chances) {
  const auto trials = static_cast<double>(std::accumulate(counts.begin(), counts.end(), Int128{0}));
  std::vector<Pool> pools(1);
  for (size_t i = 0; i < std::max(counts.size(), chances.size()); ++i) {
    if (pools.back().expected >= kLeastExpected) pools.emplace_back();
    if (i < counts.size()) pools.back().observed += static_cast<double>(counts[i]);
    if (i < chances.size()) pools.back().expected += trials * chances[i];
  }
  if (pools.size() > 1 && pools.back().expected < kLeastExpected) {
    const Pool tail = pools.back();
    pools.pop_back();
    pools.back().observed += tail.observed;
    pools.back().expected += tail.expected;
  }
  return pools;
}

}  // namespace

std::optional<ChiSquareTest> GoodnessOfFit(std::span<const Int128> counts,
                                           std::span<const double> chances, int fitted_parameters) {
  const std::vector<Pool> pools = PoolClasses(counts, chances);
  ChiSquareTest test{.degrees_of_freedom = static_cast<int>(pools.size()) - 1 - fitted_parameters};
  if (test.degrees_of_freedom < 1) return std::nullopt;
  for (const Pool& pool : pools) {
    const double excess = pool.observed - pool.expected;
    test.statistic += excess * excess / pool.expected;
  }
  test.p_value = ChiSquareUpperTail(test.statistic, test.degrees_of_freedom);
  return test;
}

}  // namespace oddswright
