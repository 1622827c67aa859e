#pragma once

#include <cstdint>

namespace oddswright::betting {

// A whole number of ticks. A table's tick is small enough that every amount and every payout is
// whole, so nothing is ever rounded.
using Money = int64_t;

// No amount, and no session's total, may exceed this. A hundred times as much still fits.
inline constexpr Money kMostMoney = Money{1} << 50;

}  // namespace oddswright::betting
