#pragma once

#include <array>
#include <span>

#include "core/baccarat/odds/ways.h"
#include "core/baccarat/rules.h"
#include "core/baccarat/shoe.h"

namespace oddswright::baccarat {

struct WinnerWays {
  std::array<Ways, kWinners> ways{};  // In the order of Winner.
  Ways deals = 0;                     // Their sum; 0 if the shoe has fewer than six cards.

  Ways of(Winner winner) const { return ways[static_cast<int>(winner)]; }

  friend bool operator==(const WinnerWays&, const WinnerWays&) = default;
};

// The next hand from a shoe, in microseconds.
WinnerWays CountWinners(const ValueCounts& shoe);

// The same for many shoes, several times faster for each.
void CountWinners(std::span<const ValueCounts> shoes, std::span<WinnerWays> winners);

}  // namespace oddswright::baccarat
