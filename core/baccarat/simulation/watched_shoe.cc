#include "core/baccarat/simulation/watched_shoe.h"

#include <optional>

namespace oddswright::baccarat {

WatchedShoe WatchedShoe::Deal(const Procedure& procedure, const ShoeId& id, const Count* count) {
  ValueCounts unseen_values = procedure.FreshShoe().values();
  int unseen_cards = procedure.cards();
  int running_count = 0;
  const auto see = [&](Card card) {
    --unseen_values[card.value()];
    --unseen_cards;
    if (count != nullptr) running_count += count->Tag(card.value());
  };

  Dealer dealer(procedure, id);
  WatchedShoe shoe{.cut = dealer.cut(), .burned = dealer.burned()};
  if (!shoe.burned.empty()) see(shoe.burned.front());
  while (const std::optional<DealtHand> hand = dealer.NextHand()) {
    shoe.hands.push_back(*hand);
    shoe.unseen_values.push_back(unseen_values);
    shoe.unseen_cards.push_back(unseen_cards);
    shoe.running_counts.push_back(running_count);
    for (const Card card : hand->cards()) see(card);
  }
  return shoe;
}

}  // namespace oddswright::baccarat
