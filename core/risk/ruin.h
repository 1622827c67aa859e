// The least bankroll that the running total takes below zero with at most some chance.

#pragma once

#include <cstdint>
#include <stop_token>

#include "core/risk/steps.h"

namespace oddswright::risk {

// A second or two, in multiply-adds.
inline constexpr double kRuinWork = 6e9;

// Within so many hands. It is exact if going through them one by one takes no more than
// `most_work`. After a stop it means nothing.
Bounds Bankroll(const Steps& steps, int64_t hands, double risk, const std::stop_token& stop = {},
                double most_work = kRuinWork);

// If play never ends, by Lundberg's bounds, which differ by less than the worst hand. The mean is
// positive, or no hand loses.
Bounds BankrollForEver(const Steps& steps, double risk);

}  // namespace oddswright::risk
