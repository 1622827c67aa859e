// A room's figures, as sums over its lattice. They fail only if they are stopped.

#pragma once

#include <span>
#include <stop_token>
#include <vector>

#include "absl/status/statusor.h"
#include "core/bingo/odds/lots.h"
#include "core/bingo/odds/room.h"

namespace oddswright::bingo {

// A room's odds but for its last call and its correlation, in one walk.
absl::StatusOr<RoomOdds> SumRoom(const Lots& lots, const RoomOptions& options,
                                 const std::stop_token& stop = {});

// The chance that it has been won by a call, from the states of that call alone.
WinChance SumWonBy(const Lots& lots, int call);

// Each call's part of the mean number of cards that are waiting as the game ends, from one card's
// chances in each state of having won and of waiting.
absl::StatusOr<std::vector<double>> SumWaiting(const CallLattice& lattice, const ChanceTable& won,
                                               std::span<const double> waiting, int cards,
                                               const std::stop_token& stop = {});

}  // namespace oddswright::bingo
