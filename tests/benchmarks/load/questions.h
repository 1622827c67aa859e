// Requests for each service, from their text format.

#pragma once

#include <string>

#include "oddswright/v1/baccarat_odds.pb.h"
#include "oddswright/v1/bingo_cards.pb.h"
#include "oddswright/v1/bingo_odds.pb.h"
#include "oddswright/v1/pairs_odds.pb.h"
#include "oddswright/v1/roadmap.pb.h"
#include "oddswright/v1/simulation.pb.h"
#include "tests/benchmarks/load/callers.h"
#include "tests/support/protos.h"

namespace oddswright::load {

inline constexpr char kProbability[] = "oddswright-probability";
inline constexpr char kSimulation[] = "oddswright-simulation";
inline constexpr char kRoadmap[] = "oddswright-roadmap";

// The method is the one that `Request` is named after.
template <typename Request>
Question QuestionFor(const std::string& service, const std::string& text) {
  const std::string name(Request::descriptor()->name());
  return {"/oddswright.v1." + service + "Service/" + name.substr(0, name.rfind("Request")),
          test::Proto<Request>(text).SerializeAsString()};
}

inline Question BaccaratOdds(const std::string& text) {
  return QuestionFor<v1::CalculateBaccaratOddsRequest>("Probability", text);
}

inline Question BingoOdds(const std::string& text) {
  return QuestionFor<v1::CalculateBingoOddsRequest>("Probability", text);
}

// Their exact odds are near the most work that a server will take on.
inline const std::string kLargeRules =
    "rules { numbers: 13 copies: 6 opening: 14 bonus_repeats: true }";

inline Question PairsOdds(const std::string& text) {
  return QuestionFor<v1::CalculatePairsOddsRequest>("Probability", text);
}

inline Question Simulation(const std::string& text) {
  return QuestionFor<v1::RunSimulationRequest>("Simulation", text);
}

inline Question Replay(const std::string& text) {
  return QuestionFor<v1::ReplayTrialRequest>("Simulation", text);
}

inline Question Cards(const std::string& text) {
  return QuestionFor<v1::GenerateBingoCardsRequest>("Simulation", text);
}

inline Question Roads(const std::string& text) {
  return QuestionFor<v1::AnalyzeRoadmapRequest>("Roadmap", text);
}

}  // namespace oddswright::load
