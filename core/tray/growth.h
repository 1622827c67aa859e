// Whether games end, and how soon. A buyer with plenty of bags fills the tray in every round, and
// in the long run earns a fixed number of bags for each one opened. Below one, a hand shrinks and
// every game ends. From one up, a game has no mean length and need not end.

#pragma once

#include <optional>
#include <vector>

#include "absl/status/statusor.h"
#include "core/tray/chain.h"
#include "core/tray/rules.h"

namespace oddswright::tray {

class RoundChances;

// The growth of rules whose games end.
class Growth {
 public:
  // Both refuse rules that need not end.
  static absl::StatusOr<Growth> Exact(const Chain& chain);

  // From rounds with a fixed seed, for any rules without a box. It also refuses those that it
  // cannot tell from endless ones.
  static absl::StatusOr<Growth> Sampled(const Rules& rules);

  double earned_per_bag() const { return earned_per_bag_; }
  std::optional<double> standard_error() const { return standard_error_; }  // If sampled.

  // Some games are then very long, and a slight change of the rules makes them endless.
  bool IsNearlyEndless() const { return earned_per_bag_ > 0.9 - 1e-9; }

  // The bags received, and the bags in hand, that a game passes with about the given chance. These
  // are Chernoff's bounds, with the rounds taken as independent; they may be infinite.
  double Length(int bags, double chance) const;
  double Hand(int bags, double chance) const;

 private:
  // exp(tilt * hand + decay * opened) keeps its mean from round to round.
  struct Martingale {
    double tilt;
    double decay;
  };

  Growth() = default;
  static absl::StatusOr<Growth> Of(const RoundChances& rounds, bool sampled);

  double earned_per_bag_ = 0;
  std::optional<double> standard_error_;
  std::vector<Martingale> martingales_;  // By rising tilt, while the decay is positive.
};

// Where a simulation cuts a game short: so far out that none should get there, if kLongestGame
// allows. It sizes a tally, so it is part of the scheme. `growth` is the sampled one, or empty
// for rules with a box.
int LongestGame(const Rules& rules, const std::optional<Growth>& growth);

}  // namespace oddswright::tray
