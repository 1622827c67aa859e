#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/baccarat/bet.h"
#include "core/baccarat/odds/ways.h"
#include "core/math/fraction.h"

namespace oddswright::baccarat {

// The exact figures of one bet on one hand, per unit staked, pushes included. A hand on which
// the bet is not offered counts as a push.
class BetSheet {
 public:
  // `line_ways` has an entry for each line and a last for Bet::no_line(), and a positive sum.
  BetSheet(const Bet& bet, std::vector<Ways> line_ways);

  // The same over just the deals on which the bet is offered. Empty if there are none.
  std::optional<BetSheet> Placed() const;

  const std::vector<Ways>& line_ways() const { return line_ways_; }
  Ways deals() const { return deals_; }

  // A line's chance times its net result. They sum to the expected value.
  Fraction Contribution(int line) const;

  Fraction ExpectedValue() const;
  Fraction HouseEdge() const { return -ExpectedValue(); }
  Fraction ReturnToPlayer() const { return 1 + ExpectedValue(); }

  // The chances of winning something, and of getting just the stake back.
  Fraction HitRate() const;
  Fraction PushRate() const;

  Fraction Variance() const;
  double StandardDeviation() const;

 private:
  std::vector<Ways> line_ways_;
  std::vector<int64_t> nets_;  // By line, for a stake of `unit_`.
  int64_t unit_;
  int first_line_;
  Ways deals_ = 0;
};

// The meter at which the bet has no edge. Empty if no deal wins a share of it.
std::optional<Fraction> BreakEvenMeter(const Bet& bet, const BetSheet& sheet);

// Placed(), or an error that says that the shoe never offers the bet.
absl::StatusOr<BetSheet> PlacedSheet(const Bet& bet, const BetSheet& sheet);

}  // namespace oddswright::baccarat
