// The answers about pairs, as a person reads them.

#pragma once

#include <cstdint>
#include <string>

#include "oddswright/v1/pairs.pb.h"
#include "sdk/cli/show/terminal.h"

namespace oddswright::v1 {
class CalculatePairsOddsResponse;
class PairsTrace;
class ReplayTrialResponse;
class RunSimulationResponse;
}  // namespace oddswright::v1

namespace oddswright::cli {

void PrintPairsOdds(const v1::CalculatePairsOddsResponse& odds, bool fractions, Terminal& out);
void PrintPairsSimulation(const v1::RunSimulationResponse& run, Terminal& out);
void PrintPairsReplay(const v1::ReplayTrialResponse& replay, Terminal& out);

// The parts that they share.
void PrintPairsRules(const v1::PairsRules& rules, Terminal& out);
void PrintPairsTrace(const v1::PairsTrace& trace, Terminal& out);

// "3 7 L 3", as --deck and --drawn take it.
std::string PairsCardsText(const google::protobuf::RepeatedField<int32_t>& cards);

}  // namespace oddswright::cli
