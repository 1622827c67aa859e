#pragma once

#include <span>
#include <string>

#include "oddswright/v1/bingo_odds.pb.h"
#include "oddswright/v1/simulation.pb.h"
#include "sdk/report/report.h"

namespace oddswright::report {

// A page also shows the usual approximation for a room of random cards, unless `room` is empty.
void PrintBingoSimulation(const v1::RunSimulationResponse& run, Listing listing,
                          const v1::BingoRoomOdds& room, Report& out);

// The parts of that which are about given cards.
void PrintBingoStandings(const v1::BingoResult& result, Listing listing, Report& out);
void PrintBingoFairness(const v1::BingoResult& result, Report& out);
std::string FairnessVerdict(const v1::BingoResult& result);

// Runs of one game with different card sets, a column for each.
void PrintBingoComparison(std::span<const std::string> names,
                          std::span<const v1::RunSimulationResponse> runs, Report& out);

void PrintBingoReplay(const v1::ReplayTrialResponse& replay, Report& out);

}  // namespace oddswright::report
