// The cards that are left waiting when a room of independent random cards is won.

#pragma once

#include <stop_token>

#include "absl/status/statusor.h"
#include "core/bingo/pattern.h"

namespace oddswright::bingo {

// Refuses tickets, in the field "".
absl::Status CheckToGoIsExact(const Format& format);

// The mean number of the room's cards that are exactly `to_go` balls from the pattern on the call
// that first wins it. Both counts are at least 1.
absl::StatusOr<double> MeanCardsToGo(const Pattern& pattern, int cards, int to_go,
                                     const std::stop_token& stop = {});

}  // namespace oddswright::bingo
