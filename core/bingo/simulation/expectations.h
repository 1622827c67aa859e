#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>
#include <vector>

#include "absl/status/statusor.h"
#include "core/bingo/simulation/room.h"
#include "core/bingo/simulation/scorebook.h"

namespace oddswright::bingo {

// The exact figures that a room's estimates are set beside. Those that are unknown are empty.
struct Expectations {
  std::vector<double> by_call;     // The chance that the game ends on each call, from 0.
  std::vector<double> by_winners;  // The chance of each number of winners, from 0.
  std::optional<double> mean_call;
  std::optional<double> mean_winners;
  std::optional<double> shared_prize;
  std::optional<double> finishing_correlation;
  ExactStanding player;  // Of the one owner that fresh cards can have.
};

// The games that must be played before the room's expectations are worth their cost. Only a room of
// fresh tickets needs any: its odds take about as long as dealing that many.
uint64_t GamesBeforeExpectations(const SimulatedRoom& room);

// They are known for fresh cards that have an exact room, and for any one card that plays from the
// first call. Fails only if it is stopped.
absl::StatusOr<Expectations> ExpectationsOf(const SimulatedRoom& room,
                                            const std::stop_token& stop = {});

}  // namespace oddswright::bingo
