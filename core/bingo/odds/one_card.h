#pragma once

#include <cstdint>
#include <span>

#include "core/bingo/odds/win_counts.h"
#include "core/math/distribution.h"
#include "core/math/fraction.h"

namespace oddswright::bingo {

// The call on which a card completes the pattern. Every card of a format has the same.
Distribution OneCardCalls(const WinCounts& wins);

// The chance that a card has won after `calls` more calls from `balls` balls, when element n of
// `winning_sets` is the number of ways in which n of its unmarked cells make it win, and the last
// element is for all of them.
Fraction ChanceOfWinning(std::span<const int64_t> winning_sets, int balls, int calls);

}  // namespace oddswright::bingo
