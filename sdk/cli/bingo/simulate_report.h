#pragma once

#include <span>
#include <string>

#include "oddswright/v1/simulation.pb.h"
#include "sdk/cli/show/report.h"

namespace oddswright::cli {

class Context;

// Which of a long list of cards or owners are shown.
enum class Listing { kEnds, kAll };

// A page also shows the usual approximation for a room of random cards, if the context's client can
// give that.
void PrintBingoSimulation(const v1::RunSimulationResponse& run, Listing listing,
                          const Context& context, Report& out);

// The parts of that which are about given cards.
void PrintBingoStandings(const v1::BingoResult& result, Listing listing, Report& out);
void PrintBingoFairness(const v1::BingoResult& result, Report& out);

// Runs of one game with different card sets, a column for each.
void PrintBingoComparison(std::span<const std::string> names,
                          std::span<const v1::RunSimulationResponse> runs, Report& out);

void PrintBingoReplay(const v1::ReplayTrialResponse& replay, Report& out);

}  // namespace oddswright::cli
