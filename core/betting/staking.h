// Staking systems: how much to bet next, given how the bets so far have ended. A push changes
// nothing, so it is never reported.

#pragma once

#include <cstddef>
#include <vector>

#include "core/betting/money.h"

namespace oddswright::betting {

enum class StakingSystem {
  kFlat,
  kMartingale,      // Doubles after a loss; resets after a win.
  kParoli,          // Doubles after a win; resets after a loss or three wins.
  kFibonacci,       // 1, 1, 2, 3, 5 ...: a step up after a loss, two back after a win.
  kDAlembert,       // One unit up after a loss, one down after a win, never below one.
  kLabouchere,      // Stakes the ends of 1-2-3-4; a win crosses them off, a loss appends the stake.
  kOneThreeTwoSix,  // Advances on a win; restarts on a loss or at the end.
};

// None of a system's first `bets` stakes is higher than this.
Money HighestStake(StakingSystem system, Money unit, Money maximum, int bets);

// The table maximum caps what is staked, but not a system's count of its steps: D'Alembert must win
// back the steps that it took above the maximum before its stake falls. Labouchère appends what
// was really lost.
class Staking {
 public:
  // 0 < unit <= maximum <= kMostMoney.
  Staking(StakingSystem system, Money unit, Money maximum);

  Money stake() const { return stake_; }

  void Settle(bool won);

  // Back to the first bet.
  void Restart();

 private:
  int NextStep(bool won) const;
  void SettleList(bool won);
  Money NextStake() const;

  StakingSystem system_;
  Money unit_;
  Money maximum_;
  Money most_units_;  // The fewest that reach the maximum.
  Money stake_ = 0;

  int step_ = 0;
  std::vector<Money> ladder_;  // The units at each step; the last stands for all beyond it.

  std::vector<Money> list_;  // Labouchère's, from list_start_ on.
  size_t list_start_ = 0;
};

}  // namespace oddswright::betting
