#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "core/baccarat/bet.h"
#include "core/baccarat/card.h"

namespace oddswright::baccarat {

// What a bet cannot tell apart, and so need not be enumerated.
struct CardKinds {
  static CardKinds Of(const Bet& bet);

  // The rank that stands for the card's: 10 for every ten and face, if they are alike.
  int RankOf(Card card) const { return std::min(card.rank, ranks); }

  // Its suit's index in `suits`.
  int SuitOf(Card card) const { return suit_index[static_cast<int>(card.suit)]; }

  int ranks = kValues;       // Or kRanks.
  bool third_cards = false;  // If false, the first four cards settle the bet.

  std::vector<Suit> suits;                   // One for each set of suits that are all alike.
  std::array<int, kSuits + 1> suit_index{};  // By Suit.

  // By Suit, the first with which it could be exchanged throughout the shoe. To a bet on a flush
  // no two suits are alike, but any two could be exchanged.
  std::array<Suit, kSuits + 1> first_exchangeable{};
};

}  // namespace oddswright::baccarat
