#pragma once

#include <span>

#include "oddswright/v1/simulation.pb.h"
#include "sdk/report/report.h"

namespace oddswright::report {

void PrintSessions(const v1::RunSimulationResponse& run, Report& out);
void PrintSessionTrace(const v1::ReplayTrialResponse& replay, Report& out);

// One or more runs that differ only in their staking system.
void PrintStakingComparison(std::span<const v1::RunSimulationResponse> runs, Report& out);

}  // namespace oddswright::report
