// The cut-card effect, from exact edges and not from what bets happened to win.
//
// A bet's exact edge for the unseen cards is a martingale, and whether a hand is dealt is known
// before it. So on average every hand of a shoe may be credited with the edge of the cards that are
// unseen when the cut is reached, and a shoe is priced only once. That edge has a fresh shoe's for
// its mean, which leaves
//
//   effect = mean of (hands - c) * (edge at the cut - fresh edge), over the mean of hands
//
// for any constant c. One near the mean of hands removes most of the remaining variance.

#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <stop_token>
#include <vector>

#include "absl/status/statusor.h"
#include "core/baccarat/bet.h"
#include "core/baccarat/odds/prepared_bet.h"
#include "core/baccarat/odds/shoe_list.h"
#include "core/baccarat/simulation/procedure.h"
#include "core/baccarat/simulation/ratio_slots.h"
#include "core/simulation/tally.h"
#include "core/stats/estimate.h"

namespace oddswright::baccarat {

class CutEffects {
 public:
  // Adds its slots to `layout`. Errors name "procedure.min_cut" or "bets".
  static absl::StatusOr<CutEffects> Create(const Procedure& procedure, std::span<const Bet> bets,
                                           TallyLayout& layout, const std::stop_token& stop);

  // Before which of a shoe's hands the cut is reached; their number if it is after them all.
  int HandAtCut(int hands) const { return extra_hand_ ? hands - 1 : hands; }

  // Of each shoe: the cards that were unseen at the cut, and its number of hands.
  void Add(const ShoeList& at_cut, std::span<const int> hands, Tally& tally) const;

  // The bet's return over whole shoes, less a fresh shoe's.
  Estimate Effect(size_t bet, const Tally& tally) const {
    return RatioEstimate(bets_[bet].slots.Ratio(tally));
  }

 private:
  struct Entry {
    PreparedBet bet;
    double fresh_edge;
    double scale;
    RatioSlots slots;
  };

  CutEffects() = default;

  bool extra_hand_ = false;
  int usual_hands_ = 0;
  std::vector<Entry> bets_;
};

}  // namespace oddswright::baccarat
