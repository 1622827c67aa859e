#pragma once

#include <cstdint>

#include "core/baccarat/bet.h"
#include "core/baccarat/simulation/pay_table.h"

namespace oddswright::baccarat {

// How a tally, which holds only whole numbers, counts a shoe's sum of exact edges.
struct EdgeScale {
  static constexpr int64_t kFinest = 1 << 24;

  // As fine as leaves room for the squares of a billion shoes' sums.
  static EdgeScale For(const Bet& bet, int most_hands) {
    constexpr int64_t kMostInShoe = int64_t{1} << 48;
    const int64_t units = most_hands * (LargestSwing(bet) / bet.unit() + 1);
    int64_t parts = kFinest;
    while (units > kMostInShoe / parts) parts /= 2;
    return {parts, units * parts};
  }

  int64_t parts;  // In one unit.
  int64_t most;   // No sum is further from zero.
};

}  // namespace oddswright::baccarat
