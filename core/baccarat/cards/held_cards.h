#pragma once

#include <array>

#include "core/baccarat/card.h"
#include "core/baccarat/rules.h"

namespace oddswright::baccarat {

// A card's place is 0 to 2 for player's and 3 to 5 for banker's, each in the order dealt.
inline constexpr int kPlayerPlace = 0;
inline constexpr int kBankerPlace = 3;

// A set of places, with a bit for each.
using Places = unsigned;
inline constexpr Places kPlayerPlaces = 0b000'111;
inline constexpr Places kBankerPlaces = 0b111'000;
inline constexpr Places kOpeningPlaces = 0b011'011;
inline constexpr Places kThirdPlaces = 0b100'100;

constexpr bool HasPlace(Places places, int place) { return (places >> place & 1) != 0; }

// The cards of a finished hand. Their ranks are known; a side that stood has Card{} for its third.
struct HeldCards {
  // From the next six cards of a shoe, of which the hand may leave one or two.
  static constexpr HeldCards Of(const std::array<Card, kMaxHandCards>& dealt, bool player_drew,
                                bool banker_drew) {
    // No branch could predict the draws.
    const auto third = [](Card card, int drew) {
      return Card{card.rank * drew, static_cast<Suit>(static_cast<int>(card.suit) * drew)};
    };
    return {{dealt[0], dealt[2], third(dealt[4], int{player_drew}), dealt[1], dealt[3],
             third(dealt[4 + int{player_drew}], int{banker_drew})}};
  }

  constexpr bool Holds(int place) const { return at[place].rank != 0; }

  constexpr Outcome outcome() const {
    Outcome outcome = Open(at[0], at[3], at[1], at[4]);
    if (Holds(2)) outcome.player.third_card = at[2].value();
    if (Holds(5)) outcome.banker.third_card = at[5].value();
    return outcome;
  }

  std::array<Card, kMaxHandCards> at;  // By place.
};

}  // namespace oddswright::baccarat
