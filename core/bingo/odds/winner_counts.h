#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "core/bingo/odds/compensated_sum.h"

namespace oddswright::bingo {

inline constexpr int kMaxListedWinners = 100'000;

// The distribution of the number of winners: a mixture of one binomial for each call that can end
// the game.
class WinnerCounts {
 public:
  explicit WinnerCounts(int cards) : cards_(cards) {}

  // With chance `weight` the game reaches a call on which each card wins with chance `each`, and
  // one card more with chance `extra`.
  void Add(double weight, double each, double extra = 0);

  struct Chances {
    std::vector<double> listed;  // From 0 winners, until the rest is negligible or too many.
    double more;
  };
  Chances Finish();

 private:
  using Batch = std::array<double, 16>;

  void AddBatch();
  void EmptyLanes();
  void AddAroundMode(double weight, double odds, int mode, double extra);
  void AddRun(int first, std::span<const double> ways, double scale);

  int cards_;
  std::vector<CompensatedSum> chances_;  // The last possible element stands for all larger counts.

  // Calls with few winners, which wait to be added together.
  size_t waiting_ = 0;
  Batch weights_{};
  Batch odds_{};
  Batch extras_{};

  // What the latest batches add to each count from 1, in plain sums that are too short to lose
  // much.
  int batches_ = 0;
  std::vector<Batch> lanes_;

  std::vector<double> terms_;  // Scratch.
};

}  // namespace oddswright::bingo
