#pragma once

#include <span>
#include <vector>

#include "core/bingo/odds/compensated_sum.h"

namespace oddswright::bingo {

inline constexpr int kMaxListedWinners = 100'000;

// The distribution of the number of winners: a mixture of one binomial for each call that can end
// the game.
class WinnerCounts {
 public:
  // Fifteen million calls may each drop this much, and the total stays within the rooms' error
  // bound.
  static constexpr double kNegligibleTerm = 1e-20;

  explicit WinnerCounts(int cards) : cards_(cards) {}

  // With chance `weight` the game reaches a call on which each card wins with chance `each`, and
  // one card more with chance `extra`.
  void Add(double weight, double each, double extra = 0);

  void AddChance(int winners, double chance) { AddRun(winners, {&chance, 1}, 1); }

  struct Chances {
    std::vector<double> listed;  // From 0 winners, until the rest is negligible or too many.
    double more;
  };
  Chances Finish();

 private:
  void AddRun(int first, std::span<const double> ways, double scale);

  int cards_;
  std::vector<CompensatedSum> chances_;  // The last possible element stands for all larger counts.
  std::vector<double> terms_;            // Scratch.
};

}  // namespace oddswright::bingo
