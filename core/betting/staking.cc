#include "core/betting/staking.h"

#include <algorithm>

namespace oddswright::betting {
namespace {

// The systems that never end their climb are listed as far as `most_units`.
std::vector<Money> LadderOf(StakingSystem system, Money most_units) {
  if (system == StakingSystem::kParoli) return {1, 2, 4};
  if (system == StakingSystem::kOneThreeTwoSix) return {1, 3, 2, 6};
  std::vector<Money> ladder = {1};
  if (system == StakingSystem::kMartingale) {
    while (ladder.back() < most_units) ladder.push_back(2 * ladder.back());
  } else if (system == StakingSystem::kFibonacci) {
    for (Money before = 0; ladder.back() < most_units; before = ladder[ladder.size() - 2]) {
      ladder.push_back(ladder.back() + before);
    }
  }
  return ladder;
}

}  // namespace

Money HighestStake(StakingSystem system, Money unit, Money maximum, int bets) {
  const Money most_units = (maximum + unit - 1) / unit;
  Money units = bets;
  if (system == StakingSystem::kLabouchere) {
    // No stake exceeds the list's sum, which starts at ten units and at most doubles with a loss.
    constexpr int kDoublingsPastAnyMaximum = 50;
    units = Money{10} << std::min(bets - 1, kDoublingsPastAnyMaximum);
  } else if (system != StakingSystem::kDAlembert) {
    const std::vector<Money> ladder = LadderOf(system, most_units);
    units = *std::max_element(ladder.begin(),
                              ladder.begin() + std::min<ptrdiff_t>(bets, std::ssize(ladder)));
  }
  return std::min(std::min(units, most_units) * unit, maximum);
}

Staking::Staking(StakingSystem system, Money unit, Money maximum)
    : system_(system),
      unit_(unit),
      maximum_(maximum),
      most_units_((maximum + unit - 1) / unit),
      ladder_(LadderOf(system, most_units_)) {
  Restart();
}

void Staking::Settle(bool won) {
  if (system_ == StakingSystem::kLabouchere) {
    SettleList(won);
  } else {
    step_ = NextStep(won);
  }
  stake_ = NextStake();
}

void Staking::Restart() {
  step_ = 0;
  if (system_ == StakingSystem::kLabouchere) {
    list_ = {unit_, 2 * unit_, 3 * unit_, 4 * unit_};
    list_start_ = 0;
  }
  stake_ = NextStake();
}

// In arithmetic, since no processor can predict a branch on who won.
int Staking::NextStep(bool won) const {
  const int wins = won ? 1 : 0;
  switch (system_) {
    case StakingSystem::kMartingale:
      return (step_ + 1) * (1 - wins);
    case StakingSystem::kParoli:
      return (step_ + 1) % 3 * wins;
    case StakingSystem::kOneThreeTwoSix:
      return (step_ + 1) % 4 * wins;
    case StakingSystem::kFibonacci:
      return std::max(step_ + 1 - 3 * wins, 0);
    case StakingSystem::kDAlembert:
      return std::max(step_ + 1 - 2 * wins, 0);
    default:
      return 0;
  }
}

void Staking::SettleList(bool won) {
  if (!won) {
    list_.push_back(stake_);
  } else if (list_.size() - list_start_ > 2) {
    list_.pop_back();
    ++list_start_;
  } else {
    Restart();
  }
}

Money Staking::NextStake() const {
  if (system_ == StakingSystem::kLabouchere) {
    const bool two_ends = list_.size() - list_start_ > 1;
    return std::min(list_[list_start_] + (two_ends ? list_.back() : 0), maximum_);
  }
  const Money units = system_ == StakingSystem::kDAlembert
                          ? step_ + 1
                          : ladder_[std::min<size_t>(step_, ladder_.size() - 1)];
  return std::min(std::min(units, most_units_) * unit_, maximum_);
}

}  // namespace oddswright::betting
