// What a test laboratory asks of a baccarat bet.

#pragma once

#include <stop_token>

#include "absl/status/statusor.h"
#include "core/baccarat/bet.h"
#include "core/baccarat/odds/sheet.h"
#include "oddswright/v1/baccarat_odds.pb.h"

namespace oddswright::services {

v1::BaccaratBetDescription DescriptionToProto(const baccarat::Bet& bet);

// The sheet is per bet placed. It takes up to a few seconds for a bet with a jackpot.
absl::StatusOr<v1::BaccaratLabFigures> LabFiguresToProto(const baccarat::Bet& bet,
                                                         const baccarat::BetSheet& sheet,
                                                         const std::stop_token& stop);

}  // namespace oddswright::services
