// The messages of bingo_simulation.proto, to and from the core's types.

#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "core/bingo/simulation/expectations.h"
#include "core/bingo/simulation/fairness.h"
#include "core/bingo/simulation/room.h"
#include "oddswright/v1/bingo_simulation.pb.h"
#include "services/convert/bingo_odds.h"
#include "services/handler/limits.h"

namespace oddswright::services {

// What an experiment asks for, beyond its room.
struct BingoReportOptions {
  std::vector<std::string> ids;  // Of the given cards.
  std::optional<bingo::Programme> prizes;
  bool standings = false;
};

struct BingoPlan {
  bingo::SimulatedRoom room;
  BingoReportOptions report;
};

// Validates the experiment, and writes its defaults into it.
absl::StatusOr<BingoPlan> Resolve(v1::BingoExperiment& experiment, const Limits& limits);

// Without its id, owner and number of cards.
v1::BingoStanding ToProto(const bingo::Standing& standing);

v1::BingoFairness ToProto(const bingo::Fairness& fairness, std::span<const std::string> ids);

v1::BingoResult::Payout PayoutToProto(const bingo::Programme& programme, int cards,
                                      std::span<const Int128> winning_calls,
                                      const bingo::Expectations& exact);

// The game that these cards and this order of all the balls make, without ids and owners.
v1::BingoTrace GameToProto(const bingo::Pattern& pattern, std::span<const bingo::Card> cards,
                           std::span<const int> balls);

}  // namespace oddswright::services
