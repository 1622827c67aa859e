// Games side by side, one to each 16 bits of a vector, a round at a time.

#pragma once

#include <cstdint>

#include "core/simulation/trials.h"
#include "core/tray/dealer.h"
#include "core/tray/scoreboard.h"

namespace oddswright::tray {

// Any rules fit whose chances can be drawn in a lane.
inline bool FitsKernel(const Rules& rules) {
  return rules.total_shares() <= INT16_MAX && rules.hidden_chance().get_den() <= INT16_MAX;
}

// Adds to `board` what Dealer::Play would give for each of the trials. The rules must fit.
void PlayInLanes(const Dealer& dealer, uint64_t seed, TrialRange trials, Scoreboard& board);

}  // namespace oddswright::tray
