// Games side by side, one to each byte of a vector.

#pragma once

#include <cstdint>

#include "core/pairs/dealer.h"
#include "core/pairs/rules.h"
#include "core/pairs/scoreboard.h"
#include "core/simulation/trials.h"

namespace oddswright::pairs {

// Any rules fit whose deck can be counted in a byte.
inline bool FitsKernel(const Rules& rules) { return rules.DeckSize() <= UINT8_MAX; }

// Adds to an empty `board` what Dealer::Play would give for each of the trials. The rules must fit.
void PlayInLanes(const Dealer& dealer, uint64_t seed, TrialRange trials, Scoreboard& board);

}  // namespace oddswright::pairs
