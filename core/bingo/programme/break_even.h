// The number of cards at which sales come to cover the expected payout.
//
// It is searched for from the room's own size, with exact costs wherever there are any. A cost that
// was only simulated is carried over from the sizes that were played, as a range: it is taken not
// to fall as the room grows, nor to grow faster than the room.

#pragma once

#include "absl/status/status.h"
#include "core/bingo/programme/exact_prizes.h"
#include "core/bingo/programme/figures.h"

namespace oddswright::bingo {

inline constexpr int kLargestBreakEven = 10'000'000;

// For the games, and the night, whose mean payouts `pricing` has. Fails only if it is stopped.
absl::Status AddBreakEvens(ExactPrizes& prizes, Pricing& pricing);

}  // namespace oddswright::bingo
