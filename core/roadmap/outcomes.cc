#include "core/roadmap/outcomes.h"

#include "core/baccarat/odds/winners.h"

namespace oddswright::roadmap {

OutcomeChances ChancesIn(const baccarat::Shoe& shoe) {
  const baccarat::WinnerWays counted = baccarat::CountWinners(shoe.values());
  const auto chance = [&](baccarat::Winner winner) {
    return static_cast<double>(counted.of(winner)) / static_cast<double>(counted.deals);
  };
  using enum baccarat::Winner;
  return {chance(kBanker), chance(kPlayer), chance(kTie)};
}

}  // namespace oddswright::roadmap
