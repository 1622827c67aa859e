#pragma once

#include <optional>
#include <span>

#include "core/pairs/experiment.h"
#include "core/stats/estimate.h"

namespace oddswright::pairs {

// The mean cost of the games of an experiment that has a pricing. `score_chances` and `exact` are
// the exact chance of each score and the exact mean cost, or empty if they are unknown.
Estimate MeanCost(const GameExperiment& games, const Tally& tally,
                  std::span<const double> score_chances, std::optional<double> exact);

}  // namespace oddswright::pairs
