#pragma once

#include <cstdint>

#include "core/baccarat/rules.h"
#include "core/roadmap/outcomes.h"

namespace oddswright::roadmap {

// One unit staked on each of some hands, at the odds of the main bets.
class FlatReturn {
 public:
  // Stakes on `bet` in each of these hands.
  void Stake(baccarat::Winner bet, const OutcomeCounts& hands, const OutcomeChances& fair);

  int64_t staked() const { return staked_; }
  double net() const { return net_; }

  // These are per unit staked, and need a stake.
  double Actual() const { return net_ / static_cast<double>(staked_); }
  double Exact() const { return mean_ / static_cast<double>(staked_); }
  double StandardError() const;

 private:
  int64_t staked_ = 0;
  double net_ = 0;
  double mean_ = 0;  // Of the net, in a fair game; likewise the variance.
  double variance_ = 0;
};

}  // namespace oddswright::roadmap
