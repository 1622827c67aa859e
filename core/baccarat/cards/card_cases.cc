#include "core/baccarat/cards/card_table.h"
#include "core/baccarat/cards/rank_hands.h"

namespace oddswright::baccarat {

void CardTable::ForEachCase(absl::FunctionRef<void(const HeldCards&, int, int)> visit) const {
  ForEachRankHand(kinds_, Hand(), [&](const RankHand& hand) {
    const Tree& tree = trees_[tree_of_[IndexOf(hand.cards)]];
    HeldCards cards = hand.cards;
    const auto descend = [&](const auto& self, Node node, int depth) -> void {
      if (node >= 0) return visit(cards, hand.orders, node);
      Suit& suit = cards.at[tree.order[depth]].suit;
      for (int kind = 0; kind < std::ssize(kinds_.suits); ++kind) {
        suit = kinds_.suits[kind];
        self(self, Next(node, kind), depth + 1);
      }
      suit = Suit::kUnknown;
    };
    descend(descend, tree.root, 0);
  });
}

}  // namespace oddswright::baccarat
