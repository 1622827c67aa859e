// Exact odds. All games are played at once, a card at a time, and those that have come to the same
// state go on as one, weighted by the orders of cards that lead there.

#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <stop_token>

#include "absl/status/statusor.h"
#include "core/math/distribution.h"
#include "core/math/fraction.h"
#include "core/pairs/game.h"
#include "core/pairs/ledger.h"

namespace oddswright::pairs {

// The chance of every outcome of a game.
class Odds {
 public:
  // For a game at any point, its start and its end included. The rules must have passed
  // CheckStateBudget, which is what bounds the work. Fails only if stopped.
  static absl::StatusOr<Odds> Calculate(const Game& game, const std::stop_token& stop = {});

  Distribution Scores() const { return DistributionOf(&Outcome::score); }
  Distribution Cards() const { return DistributionOf(&Outcome::cards); }

  // Such as ChanceOf(&Outcome::bonus).
  Fraction ChanceOf(const std::function<bool(const Outcome&)>& happens) const;

  // How many states the calculation went through.
  int64_t states() const { return states_; }

 private:
  Odds() = default;

  Distribution DistributionOf(int Outcome::* count) const;

  std::map<Outcome, BigInt> weights_;
  BigInt total_ = 0;
  int64_t states_ = 0;
};

}  // namespace oddswright::pairs
