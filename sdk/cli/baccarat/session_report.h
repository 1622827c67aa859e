#pragma once

#include <span>

#include "oddswright/v1/simulation.pb.h"
#include "sdk/cli/show/terminal.h"

namespace oddswright::cli {

void PrintSessions(const v1::RunSimulationResponse& run, Terminal& out);
void PrintSessionTrace(const v1::ReplayTrialResponse& replay, Terminal& out);

// One or more runs that differ only in their staking system.
void PrintStakingComparison(std::span<const v1::RunSimulationResponse> runs, Terminal& out);

}  // namespace oddswright::cli
