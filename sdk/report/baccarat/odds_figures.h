// The pictures on pages of baccarat's exact odds.

#pragma once

#include "oddswright/v1/baccarat_odds.pb.h"
#include "sdk/report/report.h"

namespace oddswright::report {

Figure HouseEdgesFigure(const v1::BaccaratShoeOdds& odds);
Figure EdgesByShoeFigure(const v1::CalculateBaccaratOddsResponse& response);

// What each line adds to the bet's return.
Figure SheetFigure(const v1::BaccaratBet& bet, const v1::BaccaratBetSheet& sheet);

Figure RemovalFigure(const v1::CalculateRemovalEffectsResponse::Bet& bet);

}  // namespace oddswright::report
