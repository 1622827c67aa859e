// The pictures on pages of simulated shoes and betting sessions.

#pragma once

#include <span>

#include "oddswright/v1/simulation.pb.h"
#include "sdk/report/report.h"

namespace oddswright::report {

Figure ReturnsFigure(const v1::BaccaratResult& result);
Figure StrategyFigure(const v1::BaccaratResult& result);  // The experiment must have a strategy.
Figure ShoeTraceFigure(const v1::BaccaratTrace& trace);

Figure ProfitFigure(const v1::MoneyDistribution& profit, uint64_t sessions);
Figure BalanceFigure(const v1::BettingTrace& trace);

// Of runs that differ only in their staking system.
Figure StakingProfitsFigure(std::span<const v1::RunSimulationResponse> runs);
Figure StakingLossesFigure(std::span<const v1::RunSimulationResponse> runs);

}  // namespace oddswright::report
