// What prizes cost, from a histogram of winning calls and the exact chance of each call, if known.

#pragma once

#include <span>

#include "core/bingo/odds/prizes.h"
#include "core/math/fraction.h"
#include "core/math/int128.h"
#include "core/stats/estimate.h"

namespace oddswright::bingo {

Estimate PrizeChance(const CallPrize& prize, std::span<const Int128> winning_calls,
                     std::span<const double> exact_chances = {});

// Of a game, over all the prizes.
Estimate MeanPayout(std::span<const CallPrize> prizes, std::span<const Int128> winning_calls,
                    std::span<const double> exact_chances = {});

Estimate ReturnToPlayer(const Estimate& payout, int cards, const Fraction& card_price);

}  // namespace oddswright::bingo
