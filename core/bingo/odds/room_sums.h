#pragma once

#include <stop_token>

#include "absl/status/statusor.h"
#include "core/bingo/odds/lots.h"
#include "core/bingo/odds/room.h"

namespace oddswright::bingo {

// A room's odds but for its last call and its correlation, in one walk through the lattice. Fails
// only if it is stopped.
absl::StatusOr<RoomOdds> SumRoom(const Lots& lots, const RoomOptions& options,
                                 const std::stop_token& stop = {});

}  // namespace oddswright::bingo
