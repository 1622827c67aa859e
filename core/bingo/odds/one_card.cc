#include "core/bingo/odds/one_card.h"

#include <algorithm>
#include <vector>

namespace oddswright::bingo {

Distribution OneCardCalls(const WinCounts& wins) {
  const std::vector<int64_t> winning_sets = wins.WinningBySize();
  const int balls = wins.format().balls();
  std::vector<Fraction> won_by;
  for (int calls = 0; calls <= balls; ++calls) {
    won_by.push_back(ChanceOfWinning(winning_sets, balls, calls));
  }
  return Distribution::FromCumulative(won_by);
}

Fraction ChanceOfWinning(std::span<const int64_t> winning_sets, int balls, int calls) {
  calls = std::min(calls, balls);
  const int cells = static_cast<int>(winning_sets.size()) - 1;
  BigInt ways = 0;
  for (int marks = 0; marks <= cells; ++marks) {
    ways += ToBigInt(winning_sets[marks]) * Binomial(balls - cells, calls - marks);
  }
  return Ratio(ways, Binomial(balls, calls));
}

}  // namespace oddswright::bingo
