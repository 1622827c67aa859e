// A simulation of any game, as a person reads it.

#pragma once

#include <string>

#include "oddswright/v1/bingo_odds.pb.h"
#include "oddswright/v1/simulation.pb.h"
#include "sdk/report/report.h"

namespace oddswright::report {

// What a run's report needs besides the run.
struct RunView {
  // A run that was cut off has no result to tell this from.
  v1::Experiment::GameCase game = v1::Experiment::GAME_NOT_SET;
  Listing listing = Listing::kEnds;
  // The exact odds of the same room of bingo, if a page is to show their approximation too.
  v1::BingoRoomOdds room;
};

// The rules and the figures, or only the headlines if it has no result; then what was played.
void PrintRun(const v1::RunSimulationResponse& run, const RunView& view, Report& out);

void PrintReplay(const v1::ReplayTrialResponse& replay, Report& out);

// GAME_NOT_SET if the run has no result.
v1::Experiment::GameCase GameOf(const v1::RunSimulationResponse& run);

// What one trial is: "game", "shoe" or "session".
std::string TrialName(v1::Experiment::GameCase game);

// "INCOMPLETE: 10 of 20 games; missing are trials 10 to 19."
std::string WhatIsMissing(const v1::RunSimulationResponse& run, const std::string& trial_name);

}  // namespace oddswright::report
