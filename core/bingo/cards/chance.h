// What an audit would find in independent, uniformly random cards.

#pragma once

#include "core/bingo/format.h"
#include "core/math/distribution.h"
#include "core/math/fraction.h"

namespace oddswright::bingo {

// How many numbers two cards share.
Distribution OverlapByChance(const Format& format);

// The expected population variance of a row's numbers, averaged over the rows.
Fraction RowVarianceByChance(const Format& format);

}  // namespace oddswright::bingo
