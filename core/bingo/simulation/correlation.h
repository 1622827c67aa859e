// The correlation of two small counts, from integer sums over independent trials.

#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "core/math/int128.h"
#include "core/stats/estimate.h"

namespace oddswright::bingo {

// The sums of x^i y^j for i + j up to 4. The correlation needs two powers, and its error four.
inline constexpr int kHighestPower = 4;
inline constexpr size_t kPowerSums = 15;

// Adds one trial. Both counts are below 256.
inline void AddPowers(uint32_t x, uint32_t y, std::span<Int128> sums) {
  Int128* sum = sums.data();
  uint32_t x_power = 1;
#pragma GCC unroll 5
  for (int i = 0; i <= kHighestPower; ++i, x_power *= x) {
    uint32_t product = x_power;
#pragma GCC unroll 5
    for (int j = 0; i + j <= kHighestPower; ++j, product *= y) *sum++ += product;
  }
}

// Pearson's coefficient, with the delta method's error, which does not assume normal counts. Empty
// unless both counts varied.
std::optional<Estimate> CorrelationEstimate(std::span<const Int128> sums,
                                            std::optional<double> exact = {});

}  // namespace oddswright::bingo
