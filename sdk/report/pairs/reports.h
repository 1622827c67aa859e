// The answers about pairs, as a person reads them.

#pragma once

#include <cstdint>
#include <string>

#include "oddswright/v1/pairs.pb.h"
#include "sdk/report/report.h"

namespace oddswright::v1 {
class CalculatePairsOddsResponse;
class PairsPricing;
class PairsStep;
class PairsTrace;
class ReplayTrialResponse;
class RunSimulationResponse;
}  // namespace oddswright::v1

namespace oddswright::report {

void PrintPairsOdds(const v1::CalculatePairsOddsResponse& odds, bool fractions, Report& out);
void PrintPairsSimulation(const v1::RunSimulationResponse& run, Report& out);
void PrintPairsReplay(const v1::ReplayTrialResponse& replay, Report& out);

// The parts that they share. `pricing` is null without costs.
void PrintPairsRules(const v1::PairsRules& rules, const v1::PairsPricing* pricing, Report& out);
void PrintPairsTrace(std::string heading, const v1::PairsTrace& trace, Report& out);

// "pair of 3".
std::string PairsEventText(const v1::PairsStep& step);

// "3 7 L 3", as io::ParsePairsCards reads it.
std::string PairsCardsText(const google::protobuf::RepeatedField<int32_t>& cards);

}  // namespace oddswright::report
