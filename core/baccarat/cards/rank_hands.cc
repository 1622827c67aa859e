#include "core/baccarat/cards/rank_hands.h"

#include <cstddef>
#include <vector>

namespace oddswright::baccarat {
namespace {

// A side's first two cards.
struct FirstTwo {
  Card low;
  Card high;
  Places shown = 0;
  int orders = 1;
};

// The cards that a side may have at `index`: the one that it shows, or else one of each rank.
std::vector<Card> CardsFor(const CardKinds& kinds, const std::vector<Card>& shown, size_t index) {
  if (index < shown.size()) {
    const Card card = shown[index];
    return {Card{card.rank == kAnyTen ? kValues : kinds.RankOf(card), card.suit}};
  }
  std::vector<Card> cards(kinds.ranks);
  for (int rank = 1; rank <= kinds.ranks; ++rank) cards[rank - 1].rank = rank;
  return cards;
}

std::vector<FirstTwo> FirstTwos(const CardKinds& kinds, const std::vector<Card>& shown) {
  std::vector<FirstTwo> all;
  for (const Card first : CardsFor(kinds, shown, 0)) {
    for (const Card second : CardsFor(kinds, shown, 1)) {
      const bool in_order = first.rank <= second.rank;
      if (shown.empty()) {
        if (in_order) all.push_back({first, second, 0, first.rank == second.rank ? 1 : 2});
      } else if (in_order) {
        all.push_back({first, second, shown.size() == 1 ? 0b01U : 0b11U});
      } else {
        all.push_back({second, first, shown.size() == 1 ? 0b10U : 0b11U});
      }
    }
  }
  return all;
}

}  // namespace

void ForEachRankHand(const CardKinds& kinds, const Hand& table,
                     absl::FunctionRef<void(const RankHand&)> visit) {
  const std::vector<Card> stood(1);
  const std::vector<Card> player_thirds = CardsFor(kinds, table.player(), 2);
  const std::vector<Card> banker_thirds = CardsFor(kinds, table.banker(), 2);
  const Places thirds_shown = kThirdPlaces & ((table.player().size() > 2 ? kPlayerPlaces : 0) |
                                              (table.banker().size() > 2 ? kBankerPlaces : 0));
  const std::vector<FirstTwo> banker_twos = FirstTwos(kinds, table.banker());
  for (const FirstTwo& player : FirstTwos(kinds, table.player())) {
    for (const FirstTwo& banker : banker_twos) {
      RankHand hand{.cards = {{player.low, player.high, Card{}, banker.low, banker.high, Card{}}},
                    .shown = player.shown | banker.shown << kBankerPlace | thirds_shown,
                    .orders = player.orders * banker.orders};
      const int player_total = AddValue(player.low.value(), player.high.value());
      const int banker_total = AddValue(banker.low.value(), banker.high.value());
      const bool player_draws = kinds.third_cards && PlayerDraws(player_total, banker_total);
      for (const Card third : player_draws ? player_thirds : stood) {
        hand.cards.at[kPlayerPlace + 2] = third;
        const bool banker_draws =
            kinds.third_cards &&
            BankerDraws(player_total, banker_total, player_draws ? third.value() : kStood);
        for (const Card last : banker_draws ? banker_thirds : stood) {
          hand.cards.at[kBankerPlace + 2] = last;
          visit(hand);
        }
      }
    }
  }
}

}  // namespace oddswright::baccarat
