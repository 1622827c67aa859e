#pragma once

#include <cstdint>

#include "core/baccarat/simulation/pay_table.h"
#include "core/baccarat/simulation/shoe_experiment.h"
#include "core/simulation/tally.h"
#include "core/simulation/trials.h"

namespace oddswright::baccarat {

// The experiment's fast path: deals shoes in batches, and settles them from the table of all its
// bets, and from the CardTable of each that reads cards.
void ScoreShoes(const ShoeExperiment& experiment, const PayTable& table, uint64_t seed,
                TrialRange trials, Tally& tally);

}  // namespace oddswright::baccarat
