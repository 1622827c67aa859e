// The vector kernel. A byte lane is a game, and no ball is ever called: once each ball has its call
// number, a shape is complete on the latest call of its cells, and a card finishes with the
// earliest of its shapes (the k-th earliest, if k must be complete).

#pragma once

#include <cstddef>
#include <cstdint>

#include "core/bingo/simulation/dealer.h"
#include "core/bingo/simulation/scorebook.h"
#include "core/simulation/tally.h"
#include "core/simulation/trials.h"

namespace oddswright::bingo {

// The games that are played together. Fewer cost as much, unless they deal fresh tickets.
inline constexpr size_t kBatchGames = 128;

void PlayInBatches(const Dealer& dealer, const Scorebook& scorebook, uint64_t seed,
                   TrialRange trials, Tally& tally);

}  // namespace oddswright::bingo
