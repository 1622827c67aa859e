#pragma once

#include <optional>
#include <vector>

#include "core/bingo/pattern.h"

namespace oddswright::bingo {

inline constexpr int kMaxWaysToWin = 10'000;

// Sets of cells, such that a card has won just if it has marked all of one: the unions of as many
// shapes as must be complete. Empty if there are more than kMaxWaysToWin choices of those.
std::optional<std::vector<CellMask>> WaysToWin(const Pattern& pattern);

}  // namespace oddswright::bingo
