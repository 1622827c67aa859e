// What can be worked out exactly of a night's payouts. These fail only if they are stopped.

#pragma once

#include <vector>

#include "absl/status/statusor.h"
#include "core/bingo/programme/exact_prizes.h"
#include "core/bingo/programme/figures.h"

namespace oddswright::bingo {

// A game's spread and its chance of a loss are known if all its uncertain prizes turn on the first
// call that wins one pattern.
absl::StatusOr<NightFigures> PriceTurnout(ExactPrizes& prizes, int turnout, bool money_only);
absl::StatusOr<std::vector<NightFigures>> PriceTurnouts(ExactPrizes& prizes, bool money_only);

// Every turnout, and where the games break even.
absl::StatusOr<Pricing> PriceExactly(ExactPrizes& prizes, bool money_only);

}  // namespace oddswright::bingo
