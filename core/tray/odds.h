// Exact odds. The bags opened only rise, so one pass over their number plays all games at once, as
// chances on a tray and a hand. A game has no greatest length: the pass ends when next to none is
// left in play.

#pragma once

#include <cstdint>
#include <span>
#include <stop_token>
#include <utility>

#include "absl/status/statusor.h"
#include "core/math/distribution.h"
#include "core/tray/chain.h"
#include "core/tray/growth.h"
#include "core/tray/rules.h"

namespace oddswright::tray {

// The games that the odds leave out have at most this chance.
inline constexpr double kLeftOut = 1e-10;

struct Odds {
  Distribution received;
  PerEvent<double> events;  // Their mean numbers in a game.
};

// Rules whose games end, made ready to be worked out for any bundle of bags.
class Solver {
 public:
  // Refuses rules that need not end, and those that have no chain.
  static absl::StatusOr<Solver> Create(const Rules& rules, const std::stop_token& stop = {});

  const Growth& growth() const { return growth_; }

  // OK if these bundles take at most about `limit` multiply-adds in all.
  absl::Status CheckBudget(std::span<const int> bundles, int64_t limit) const;

  // Checks the budget first. Should the work run to twice the limit after all, it fails then.
  absl::StatusOr<Odds> Calculate(int bags, int64_t limit, const std::stop_token& stop = {}) const;

 private:
  Solver(Chain chain, Growth growth) : chain_(std::move(chain)), growth_(std::move(growth)) {}

  Chain chain_;
  Growth growth_;
};

}  // namespace oddswright::tray
