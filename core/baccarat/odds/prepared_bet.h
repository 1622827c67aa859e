#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "absl/status/statusor.h"
#include "core/baccarat/bet.h"
#include "core/baccarat/odds/polynomial.h"
#include "core/math/int128.h"

namespace oddswright::baccarat {

// A bet on card values, ready to be priced on millions of shoes. A shoe's cost is in proportion to
// the number of different payouts.
class PreparedBet {
 public:
  // Fails for a bet that depends on pairs, or reads cards.
  static absl::StatusOr<PreparedBet> Create(const Bet& bet);

  int payouts() const { return polynomial_.events(); }

  // Sets nets[i] to the net result of staking Bet::unit() on every deal of shoes[i]. So the
  // expected value is exactly nets[i] / (Deals(SizeOf(shoes[i])) * unit).
  void Net(std::span<const ValueCounts> shoes, std::span<Int128> nets) const;

 private:
  PreparedBet(const Bet& bet, std::vector<int64_t> payouts);

  int64_t unit_;
  std::vector<int64_t> payouts_;  // The different net results, other than losing the unit.
  WaysPolynomial polynomial_;     // An event for each of them.
};

}  // namespace oddswright::baccarat
