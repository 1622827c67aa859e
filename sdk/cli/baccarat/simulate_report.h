#pragma once

#include "oddswright/v1/simulation.pb.h"
#include "sdk/cli/show/terminal.h"

namespace oddswright::cli {

void PrintShoes(const v1::RunSimulationResponse& run, Terminal& out);
void PrintShoeTrace(const v1::ReplayTrialResponse& replay, Terminal& out);

}  // namespace oddswright::cli
