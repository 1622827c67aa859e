#pragma once

#include <optional>
#include <vector>

#include "core/baccarat/card.h"
#include "core/baccarat/cards/held_cards.h"
#include "core/baccarat/digits.h"

namespace oddswright::baccarat {

constexpr bool IsRed(Suit suit) { return suit == Suit::kDiamonds || suit == Suit::kHearts; }

// Picks some of a hand's cards, and says what must be true of those.
struct CardTest {
  // It picks the cards that fit all three.
  Places places = kPlayerPlaces | kBankerPlaces;
  Digits ranks;
  Digits suits;  // As Suit numbers them.

  // It holds when all of these that are set do.
  Digits count;
  std::optional<bool> same_suit;    // No two differ in suit.
  std::optional<bool> same_colour;  // Or in colour.
  std::vector<int> groups;       // Distinct ranks have at least so many cards each. Largest first.
  std::optional<bool> straight;  // Two or more, and all in one run. An ace is high or low.

  bool Holds(const HeldCards& cards) const;

  // The cards that it picks if their suits allow.
  Places Candidates(const HeldCards& cards) const;

  // Whether `count`, `groups` and `straight` hold of these cards.
  bool RanksPass(const HeldCards& cards, Places picked) const;

  bool compares_ranks() const { return !groups.empty() || straight.has_value(); }
  bool compares_suits() const { return same_suit.has_value() || same_colour.has_value(); }
  bool TellsTensApart() const;

  Detail detail() const;

  friend bool operator==(const CardTest&, const CardTest&) = default;
};

}  // namespace oddswright::baccarat
