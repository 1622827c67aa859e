// The balls called in a game, in order, and what they do to a card.

#pragma once

#include <optional>
#include <span>
#include <vector>

#include "absl/status/status.h"
#include "core/bingo/card.h"
#include "core/bingo/pattern.h"

namespace oddswright::bingo {

// OK if `ball` is one of the game's, and not among the calls so far.
absl::Status CheckNextCall(const Format& format, std::span<const int> calls, int ball);

CellMask Marks(const Card& card, std::span<const int> calls);

// The call, from 1, on which the card completes the pattern. Empty if the calls run out first.
std::optional<int> FinishingCall(const Pattern& pattern, const Card& card,
                                 std::span<const int> calls);

// As indexes into the pattern's shapes, ascending.
std::vector<int> CompleteShapes(const Pattern& pattern, const Card& card,
                                std::span<const int> calls);

}  // namespace oddswright::bingo
