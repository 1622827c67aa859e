// What the tally of a ShoeExperiment says. Returns are net results per unit staked.

#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/baccarat/bet.h"
#include "core/baccarat/odds/sheet.h"
#include "core/baccarat/simulation/shoe_experiment.h"
#include "core/simulation/tally.h"
#include "core/stats/estimate.h"
#include "core/stats/rare_prizes.h"

namespace oddswright::baccarat {

// What a unit stake nets on each line, and last on none.
std::vector<Payoff> PayoffsOf(const Bet& bet, const BetSheet& sheet);

// Those that win, at this stake.
std::vector<RarePrize> WinsAmong(std::span<const Payoff> payoffs, double stake);

// A strategy may find its hands in a few shoes only. `weights` are what each shoe offered, and
// their squared sum over their sum of squares is the number of equal shoes that they are worth.
std::optional<Shortfall> FewGoodShoes(const MeanSums& weights);

// The estimate, which loses its interval if there is such a shortfall.
inline Estimate Unless(const std::optional<Shortfall>& shortfall, const Estimate& estimate) {
  return shortfall ? WithShortfall(estimate, *shortfall) : estimate;
}

// Dealing to a cut card favours shoes that are rich in long hands. So only a shoe's first hand has
// exactly the return of a fresh shoe, and only it is given an exact value and a z-score.
struct FlatFigures {
  Estimate whole_shoes;
  Estimate first_hand;

  // The return over whole shoes, less a fresh shoe's. Empty while a line is too rare to tell.
  std::optional<Estimate> cut_card_effect;
};

FlatFigures ReadFigures(const ShoeExperiment::FlatSlots& slots, const Bet& bet,
                        const BetSheet& fresh_shoe, const Tally& tally);

struct StrategyFigures {
  Estimate bet_rate;
  std::optional<Estimate> edge;  // Empty if no bet was placed.
  Estimate units_per_shoe;
  Estimate units_per_100_hands;

  // Perfect play knows the exact edge of each bet that it places. Summing those in place of what
  // the bets won estimates the same figures, without the luck of the hands themselves.
  std::optional<Estimate> expected_edge;
  std::optional<Estimate> expected_units_per_shoe;
};

StrategyFigures ReadFigures(const ShoeExperiment::StrategySlots& slots, const Bet& bet,
                            const BetSheet& fresh_shoe, const Tally& tally);

}  // namespace oddswright::baccarat
