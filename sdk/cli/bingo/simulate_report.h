#pragma once

#include <span>
#include <string>

#include "oddswright/v1/simulation.pb.h"
#include "sdk/cli/show/terminal.h"

namespace oddswright::cli {

// Which of a long list of cards or owners are shown.
enum class Listing { kEnds, kAll };

void PrintBingoSimulation(const v1::RunSimulationResponse& run, Listing listing, Terminal& out);

// The parts of that which are about given cards.
void PrintBingoStandings(const v1::BingoResult& result, Listing listing, Terminal& out);
void PrintBingoFairness(const v1::BingoResult& result, Terminal& out);

// Runs of one game with different card sets, a column for each.
void PrintBingoComparison(std::span<const std::string> names,
                          std::span<const v1::RunSimulationResponse> runs, Terminal& out);

void PrintBingoReplay(const v1::ReplayTrialResponse& replay, Terminal& out);

}  // namespace oddswright::cli
