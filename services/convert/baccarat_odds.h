// Baccarat's exact odds, from the core's.

#pragma once

#include <cstdint>
#include <span>

#include "core/baccarat/bet.h"
#include "core/baccarat/odds/pricer.h"
#include "core/baccarat/shoe.h"
#include "oddswright/v1/baccarat_odds.pb.h"

namespace oddswright::services {

v1::BaccaratShoeOdds ShoeOddsToProto(const baccarat::Shoe& shoe,
                                     std::span<const baccarat::Bet> bets,
                                     const baccarat::HandOdds& odds, bool with_sheets);

// No less than the bytes that one such message takes, whatever the shoe.
int64_t MaxShoeOddsBytes(std::span<const baccarat::Bet> bets, bool with_sheets, bool with_totals);

}  // namespace oddswright::services
