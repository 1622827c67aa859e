#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "core/bingo/odds/compensated_sum.h"

namespace oddswright::bingo {

inline constexpr int kMaxListedWinners = 100'000;

// The distribution of the number of winners: a mixture of one binomial for each call that can end
// the game.
class WinnerCounts {
 public:
  explicit WinnerCounts(int cards) : cards_(cards) {}

  // With chance `weight` the game reaches a call on which each card wins with chance `each`.
  void Add(double weight, double each);

  struct Chances {
    std::vector<double> listed;  // From 0 winners, until the rest is negligible or too many.
    double more;
  };
  Chances Finish();

 private:
  using Batch = std::array<double, 8>;

  void AddBatch();
  void AddAroundMode(double weight, double odds, int mode);
  void AddChance(int winners, double chance);

  int cards_;
  std::vector<CompensatedSum> chances_;  // The last possible element stands for all larger counts.

  // Calls with few winners, which wait to be added together.
  size_t waiting_ = 0;
  Batch weights_{};
  Batch odds_{};

  // Scratch: the terms of a batch, and those on each side of one binomial's mode.
  std::vector<Batch> terms_;
  std::vector<double> above_;
  std::vector<double> below_;
};

}  // namespace oddswright::bingo
