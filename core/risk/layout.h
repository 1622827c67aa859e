#pragma once

#include <cstddef>
#include <stop_token>
#include <vector>

#include "absl/status/statusor.h"
#include "core/baccarat/bet.h"
#include "core/baccarat/odds/sheet.h"
#include "core/baccarat/shoe.h"
#include "core/math/fraction.h"
#include "core/risk/joint_ways.h"
#include "core/risk/steps.h"

namespace oddswright::risk {

// The money on a table's bets, and what one hand does with it. Results are the house's.
class Layout {
 public:
  static constexpr int kMaxBets = 20;

  // A stake for each bet, and a shoe of full decks. Errors name "bets" or "stakes".
  static absl::StatusOr<Layout> Create(std::vector<baccarat::Bet> bets,
                                       std::vector<Fraction> stakes, const baccarat::Shoe& shoe,
                                       const std::stop_token& stop = {});

  const std::vector<baccarat::Bet>& bets() const { return bets_; }
  const Fraction& stake(size_t bet) const { return stakes_[bet]; }
  baccarat::BetSheet Sheet(size_t bet) const;

  Fraction Mean(size_t bet) const;
  Fraction Covariance(size_t bet, size_t other) const;

  // The mean of what the bettor loses of this stake, before anything that he wins.
  Fraction StakeLost(size_t bet) const;

  // All stakes together, in whole numbers of unit().
  const Steps& steps() const { return steps_; }
  const Fraction& unit() const { return unit_; }

 private:
  Layout() = default;

  absl::Status FindSteps();

  // The money in 1 of Bet::Net().
  Fraction Scale(size_t bet) const { return stakes_[bet] / bets_[bet].unit(); }

  // Over the deals, of a whole number that depends on the bets' lines.
  Fraction MeanOf(const auto& value_of) const;

  std::vector<baccarat::Bet> bets_;
  std::vector<Fraction> stakes_;
  JointWays ways_;
  baccarat::Ways deals_ = 0;
  Steps steps_;
  Fraction unit_;
};

}  // namespace oddswright::risk
