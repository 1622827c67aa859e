// A band about a bet's exact return that a fair table's running return stays in at every hand at
// once: a confidence sequence.
//
// For any rate r, exp(r * excess) over its exact mean is a martingale, so by Ville's inequality it
// ever reaches 1/a with a chance of at most a. Each rate thus gives an edge, and each suits some
// length of play. The band is the tightest of many rates that share the significance. The means
// come from the pay table and not from a normal curve, so a rare prize raises no undue alarm.

#pragma once

#include <cstdint>
#include <vector>

namespace oddswright::roadmap {

// One way for a bet to end: its net result per unit staked.
struct Payoff {
  double net = 0;
  double chance = 0;
};

// All that a band needs to know of the stakes so far. Each may depend on the hands before it.
struct StakeSums {
  int64_t count = 0;
  double sum = 0;
  double squares = 0;
  double first = 0;
  double least = 0;
  double greatest = 0;

  void Add(double stake);
};

class ReturnBand {
 public:
  // The chances sum to 1. A fair table ever leaves the band with a chance of at most
  // `significance`.
  ReturnBand(std::vector<Payoff> payoffs, double significance);

  double exact() const { return exact_; }

  // How far the net result may lie above (`side` 1) or below (-1) its mean, in money. It never
  // falls as stakes are added, of which there is at least one.
  double Allowance(const StakeSums& stakes, int side) const;

 private:
  std::vector<Payoff> excesses_;  // Over the exact return.
  double exact_ = 0;
  double deviation_ = 0;
  double significance_;
};

}  // namespace oddswright::roadmap
