#include "core/baccarat/odds/value_multisets.h"

#include <array>
#include <utility>

#include "core/baccarat/odds/outcome_list.h"

namespace oddswright::baccarat {

std::vector<ValueMultisets> MultisetsByEvent(int events,
                                             const std::function<int(const Outcome&)>& event_of) {
  std::array<std::vector<std::pair<uint64_t, int>>, kValues> twos;  // By total, with their orders.
  for (int first = 0; first < kValues; ++first) {
    for (int second = first; second < kValues; ++second) {
      twos[AddValue(first, second)].emplace_back(OneCardWorth(first) + OneCardWorth(second),
                                                 first == second ? 1 : 2);
    }
  }
  std::vector<ValueMultisets> by_event(events);
  for (const Outcome& outcome : OutcomeList::ByValue().all()) {
    const int event = event_of(outcome);
    if (event == events) continue;
    const uint64_t thirds =
        OneCardWorth(outcome.player.third_card) + OneCardWorth(outcome.banker.third_card);
    for (const auto& [player, player_orders] : twos[outcome.player.two_card_total]) {
      for (const auto& [banker, banker_orders] : twos[outcome.banker.two_card_total]) {
        by_event[event][player + banker + thirds] += player_orders * banker_orders;
      }
    }
  }
  return by_event;
}

void DealUnused(ValueMultisets& multisets) {
  for (const uint64_t unused : {2, 1}) {
    std::vector<std::pair<uint64_t, int>> short_ones;
    for (const auto& [cards, orders] : multisets) {
      if (cards / OneCardWorth(kStood) == unused) short_ones.emplace_back(cards, orders);
    }
    for (const auto& [cards, orders] : short_ones) {
      multisets.erase(cards);
      for (int value = 0; value < kValues; ++value) {
        multisets[cards - OneCardWorth(kStood) + OneCardWorth(value)] += orders;
      }
    }
  }
}

}  // namespace oddswright::baccarat
