// Programmes whose prizes all go to the first winners of one pattern, so that the winning call
// tells what a game pays.

#pragma once

#include <span>

#include "core/bingo/odds/room.h"
#include "core/bingo/programme/paytable.h"
#include "core/math/int128.h"
#include "core/stats/estimate.h"

namespace oddswright::bingo {

double PrizeChance(const Prize& prize, const RoomOdds& room);

// From a histogram of winning calls, and the exact chance of each call if that is known.
Estimate PrizeChance(const Prize& prize, std::span<const Int128> winning_calls,
                     std::span<const double> exact_chances = {});
Estimate MeanPayout(const Paytable& paytable, std::span<const Int128> winning_calls,
                    std::span<const double> exact_chances = {});

}  // namespace oddswright::bingo
