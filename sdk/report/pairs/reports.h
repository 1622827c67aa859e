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

// As they are written. The last three are empty without costs, or without a price.
struct PairsMeans {
  std::string score;
  std::string cards;
  std::string break_even;
  std::string price;
  std::string profit;
};

// The parts that they share.
std::string PairsAnswer(const PairsMeans& means);
void PrintPairsRules(const v1::PairsRules& rules, Report& out);
void AddPairsPricing(const v1::PairsPricing& pricing, Table& table);
void PrintPairsTrace(const v1::PairsTrace& trace, Report& out);

// "pair of 3".
std::string PairsEventText(const v1::PairsStep& step);

// "3 7 L 3", as io::ParsePairsCards reads it.
std::string PairsCardsText(const google::protobuf::RepeatedField<int32_t>& cards);

}  // namespace oddswright::report
