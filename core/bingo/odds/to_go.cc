#include "core/bingo/odds/to_go.h"

#include <vector>

#include "base/errors.h"
#include "base/status_macros.h"
#include "core/bingo/odds/card_chances.h"
#include "core/bingo/odds/compensated_sum.h"

namespace oddswright::bingo {

absl::Status CheckToGoIsExact(const Format& format) {
  if (!format.is_ticket()) return absl::OkStatus();
  return InvalidField("", "the number of cards to go is exact for 75, 80 and 30 balls, not for 90");
}

// Given the walk through the lattice, one card's distance is independent of the call on which the
// other cards end the game.
absl::StatusOr<double> MeanCardsToGo(const Pattern& pattern, int cards, int to_go,
                                     const std::stop_token& stop) {
  RETURN_IF_ERROR(CheckToGoIsExact(pattern.format()));
  ASSIGN_OR_RETURN(const std::vector<WinCounts> within, WinCounts::Within(pattern, to_go, stop));
  const CallLattice lattice = CardLattice(within);
  ASSIGN_OR_RETURN(const ChanceTable as_near, CardChances(lattice, within[to_go], stop));
  ASSIGN_OR_RETURN(const ChanceTable nearer, CardChances(lattice, within[to_go - 1], stop));
  ASSIGN_OR_RETURN(ChanceTable others, to_go == 1 ? absl::StatusOr<ChanceTable>(nearer)
                                                  : CardChances(lattice, within[0], stop));
  for (WinChance& chance : others) chance = chance.AnyOf(cards - 1);

  CompensatedSum waiting;
  RETURN_IF_ERROR(lattice.ForEachState(stop, [&](const CallLattice::State& state) {
    double ends_here = 0;
    lattice.ForEachLastCall(state, [&](const CallLattice::Step& by) {
      ends_here += by.chance * others[state.index].GainOver(others[by.index]);
    });
    waiting.Add(state.chance * ends_here * as_near[state.index].GainOver(nearer[state.index]));
  }));
  return cards * waiting.value();
}

}  // namespace oddswright::bingo
