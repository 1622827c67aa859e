// A simulated night's figures, from its tally.

#pragma once

#include "absl/status/statusor.h"
#include "core/bingo/programme/exact_prizes.h"
#include "core/bingo/programme/experiment.h"
#include "core/bingo/programme/figures.h"
#include "core/simulation/tally.h"

namespace oddswright::bingo {

// `exact` is of the same turnout, with or without its prizes' wins.
NightFigures EstimateTurnout(const NightExperiment& experiment, int turnout, const Tally& tally,
                             const NightFigures& exact);

// Every turnout, and where the games break even. Fails only if it is stopped.
absl::StatusOr<Pricing> EstimatePricing(const NightExperiment& experiment, const Tally& tally,
                                        ExactPrizes& exact);

}  // namespace oddswright::bingo
