#include "core/baccarat/simulation/watched_shoe.h"

#include <optional>

namespace oddswright::baccarat {

WatchedShoe WatchedShoe::Deal(const Procedure& procedure, const ShoeId& id,
                              std::span<const int> tags) {
  int unseen_cards = procedure.cards();
  int running_count = 0;
  const auto see = [&](Card card) {
    --unseen_cards;
    if (!tags.empty()) running_count += tags[CountOf(card, DetailOfCounts(tags.size()))];
  };

  Dealer dealer(procedure, id);
  WatchedShoe shoe{
      .decks = procedure.options().decks, .cut = dealer.cut(), .burned = dealer.burned()};
  if (!shoe.burned.empty()) see(shoe.burned.front());
  while (const std::optional<DealtHand> hand = dealer.NextHand()) {
    shoe.hands.push_back(*hand);
    shoe.unseen_cards.push_back(unseen_cards);
    shoe.running_counts.push_back(running_count);
    for (const Card card : hand->cards()) see(card);
  }
  return shoe;
}

void WatchedShoe::AddUnseen(size_t first, size_t end, ShoeList& shoes) const {
  std::vector<int> counts(CountsIn(shoes.detail()));
  const auto count = [&](Card card) -> int& { return counts[CountOf(card, shoes.detail())]; };
  for (int index = 0; index < kDeckCards; ++index) count(CardOfDeck(index)) += decks;
  if (!burned.empty()) --count(burned.front());
  for (size_t hand = 0; hand < end; ++hand) {
    if (hand >= first) shoes.Add(counts);
    if (hand == hands.size()) break;
    for (const Card card : hands[hand].cards()) --count(card);
  }
}

}  // namespace oddswright::baccarat
