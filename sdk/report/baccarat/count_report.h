#pragma once

#include "oddswright/v1/simulation.pb.h"
#include "sdk/report/report.h"

namespace oddswright::report {

void PrintCount(const v1::RunSimulationResponse& run, Report& out);
void PrintCountTrace(const v1::ReplayTrialResponse& replay, Report& out);

}  // namespace oddswright::report
