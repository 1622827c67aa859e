// What the tally of a ShoeExperiment says. Returns are net results per unit staked.

#pragma once

#include <optional>

#include "core/baccarat/odds/sheet.h"
#include "core/baccarat/simulation/shoe_experiment.h"
#include "core/simulation/tally.h"
#include "core/stats/estimate.h"

namespace oddswright::baccarat {

// Dealing to a cut card favours shoes that are rich in long hands. So only a shoe's first hand has
// exactly the return of a fresh shoe, and only it is given an exact value and a z-score.
struct FlatFigures {
  Estimate whole_shoes;
  Estimate first_hand;
  Estimate cut_card_effect;  // The return over whole shoes, less a fresh shoe's.
};

FlatFigures ReadFigures(const ShoeExperiment::FlatSlots& slots, const BetSheet& fresh_shoe,
                        const Tally& tally);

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

StrategyFigures ReadFigures(const ShoeExperiment::StrategySlots& slots, const Tally& tally);

}  // namespace oddswright::baccarat
