// The answers about the tray, as a person reads them.

#pragma once

#include <span>

#include "sdk/report/report.h"

namespace oddswright::v1 {
class CalculateTrayOddsResponse;
class ReplayTrialResponse;
class RunSimulationResponse;
}  // namespace oddswright::v1

namespace oddswright::report {

void PrintTrayOdds(const v1::CalculateTrayOddsResponse& odds, Report& out);
void PrintTraySimulation(const v1::RunSimulationResponse& run, Report& out);
void PrintTrayReplay(const v1::ReplayTrialResponse& replay, Report& out);

// Runs of the same rules, one for each bundle, side by side.
void PrintTrayBundles(std::span<const v1::RunSimulationResponse> runs, Report& out);

}  // namespace oddswright::report
