#pragma once

#include <cstddef>
#include <cstdint>
#include <stop_token>
#include <vector>

#include "absl/status/statusor.h"
#include "core/baccarat/bet.h"
#include "core/baccarat/odds/polynomial.h"
#include "core/baccarat/odds/shoe_list.h"
#include "core/math/int128.h"

namespace oddswright::baccarat {

// What a bet is worth on the next hand from one shoe.
struct BetPrice {
  // The net result of staking Bet::unit() on every deal, which is exact.
  Int128 net = 0;

  // The means of a unit stake's net result and of its square. They are rounded, alike everywhere.
  double edge = 0;
  double square = 0;
};

// A bet that is ready to be priced on millions of shoes.
class PreparedBet {
 public:
  // Fails for a bet that tells too many hands apart.
  static absl::StatusOr<PreparedBet> Create(const Bet& bet, const std::stop_token& stop = {});

  int payouts() const { return polynomial_.events(); }

  // What a shoe's cost is in proportion to.
  size_t terms() const { return polynomial_.terms(); }

  // One for each shoe. They are known in the bet's detail, and hold six cards or more.
  std::vector<BetPrice> Price(const ShoeList& shoes) const;

 private:
  PreparedBet(int64_t unit, std::vector<int64_t> payouts, WaysPolynomial polynomial);

  int64_t unit_;
  std::vector<int64_t> payouts_;  // The different net results, other than losing the unit.
  WaysPolynomial polynomial_;     // An event for each of them.
};

}  // namespace oddswright::baccarat
