#include "core/bingo/odds/to_go.h"

#include <numeric>
#include <vector>

#include "base/errors.h"
#include "base/status_macros.h"
#include "core/bingo/odds/card_chances.h"
#include "core/bingo/odds/room_sums.h"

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

absl::StatusOr<std::vector<double>> WaitingCards::ByCall(int cards,
                                                         const std::stop_token& stop) const {
  return SumWaiting(lattice_, won_, waiting_, cards, stop);
}

absl::StatusOr<double> MeanCardsToGo(const Pattern& pattern, int cards, int to_go,
                                     const std::stop_token& stop) {
  ASSIGN_OR_RETURN(const WaitingCards waiting, WaitingCards::Of(pattern, to_go, stop));
  ASSIGN_OR_RETURN(const std::vector<double> by_call, waiting.ByCall(cards, stop));
  return std::accumulate(by_call.begin(), by_call.end(), 0.0);
}

}  // namespace oddswright::bingo
