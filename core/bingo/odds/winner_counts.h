#pragma once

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

  // Element j is the chance of j winners, up to where the rest is negligible or kMaxListedWinners.
  std::vector<double> Listed() const;

  // The chance of more winners than `listed`.
  double Beyond(int listed) const;

 private:
  void AddChance(int winners, double chance);

  int cards_;
  std::vector<CompensatedSum> chances_;  // The last possible element stands for all larger counts.
  std::vector<double> above_;            // Scratch: the terms on each side of a binomial's mode.
  std::vector<double> below_;
};

}  // namespace oddswright::bingo
