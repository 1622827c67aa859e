#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace oddswright::risk {

// One result that a hand can have, as a whole number of some amount of money.
struct Step {
  int64_t size = 0;
  double chance = 0;
};

// All that a hand can do to a running total. The sizes rise, and the chances are positive and sum
// to 1.
using Steps = std::vector<Step>;

// The widest span of sizes, and the most hands, for which no total's spread passes 62 bits.
inline constexpr int64_t kMaxSpan = 1'000'000'000'000;
inline constexpr int64_t kMaxHands = 10'000'000'000;

double Mean(std::span<const Step> steps);

// The same hand as the other party sees it.
Steps Mirrored(std::span<const Step> steps);

// The logarithm of the mean of exp(rate * (size - drift)).
double LogGrowth(std::span<const Step> steps, double rate, double drift = 0);

// A height that the running total, less `drift` a hand, passes within so many hands with at most
// this chance. It is the best of Chernoff's bounds, which hold at every hand at once.
double Reach(std::span<const Step> steps, int64_t hands, double chance, double drift = 0);

// A figure is at least `low` and at most `high`.
struct Bounds {
  double low = 0;
  double high = 0;
};

}  // namespace oddswright::risk
