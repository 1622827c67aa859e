#include "core/bingo/odds/to_go.h"

#include <numeric>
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

absl::StatusOr<WaitingCards> WaitingCards::Of(const Pattern& pattern, int to_go,
                                              const std::stop_token& stop) {
  RETURN_IF_ERROR(CheckToGoIsExact(pattern.format()));
  ASSIGN_OR_RETURN(const std::vector<WinCounts> within, WinCounts::Within(pattern, to_go, stop));
  WaitingCards cards(CardLattice(within));
  ASSIGN_OR_RETURN(const ChanceTable as_near, CardChances(cards.lattice_, within[to_go], stop));
  ASSIGN_OR_RETURN(ChanceTable nearer, CardChances(cards.lattice_, within[to_go - 1], stop));
  cards.waiting_.resize(as_near.size());
  for (size_t i = 0; i < as_near.size(); ++i) cards.waiting_[i] = as_near[i].GainOver(nearer[i]);
  ASSIGN_OR_RETURN(cards.won_, to_go == 1 ? absl::StatusOr<ChanceTable>(std::move(nearer))
                                          : CardChances(cards.lattice_, within[0], stop));
  return cards;
}

// Given the walk through the lattice, one card's distance is independent of the call on which the
// other cards end the game.
absl::StatusOr<std::vector<double>> WaitingCards::ByCall(int cards,
                                                         const std::stop_token& stop) const {
  ChanceTable others(won_.size());
  std::vector<CompensatedSum> sums(lattice_.balls() + 1);
  RETURN_IF_ERROR(lattice_.ForEachState(stop, [&](const CallLattice::State& state) {
    const WinChance here = others[state.index] = won_[state.index].AnyOf(cards - 1);
    double ends_here = 0;
    lattice_.ForEachLastCall(state, [&](const CallLattice::Step& by) {
      ends_here += by.chance * here.GainOver(others[by.index]);
    });
    sums[state.calls].Add(state.chance * ends_here * waiting_[state.index]);
  }));
  std::vector<double> by_call;
  by_call.reserve(sums.size());
  for (const CompensatedSum& sum : sums) by_call.push_back(cards * sum.value());
  return by_call;
}

absl::StatusOr<double> MeanCardsToGo(const Pattern& pattern, int cards, int to_go,
                                     const std::stop_token& stop) {
  ASSIGN_OR_RETURN(const WaitingCards waiting, WaitingCards::Of(pattern, to_go, stop));
  ASSIGN_OR_RETURN(const std::vector<double> by_call, waiting.ByCall(cards, stop));
  return std::accumulate(by_call.begin(), by_call.end(), 0.0);
}

}  // namespace oddswright::bingo
