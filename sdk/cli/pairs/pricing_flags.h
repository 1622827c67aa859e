#pragma once

#include <functional>

#include "oddswright/v1/pairs_odds.pb.h"
#include "sdk/cli/command/command.h"

namespace oddswright::cli {

// Adds --price, --card-cost, --fixed-cost and --prize. `pricing` is called only for those that are
// given.
void AddPairsPricingFlags(Command& command, const std::function<v1::PairsPricing*()>& pricing);

}  // namespace oddswright::cli
