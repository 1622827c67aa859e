// Punto banco. Cards go to player, banker, player, banker, and a hand's total is the sum of its
// values modulo 10. If either has a natural, both stand. Otherwise player and then banker may draw
// one card, by the fixed rules below, and the higher total wins.

#pragma once

#include "core/baccarat/card.h"

namespace oddswright::baccarat {

inline constexpr int kOpeningCards = 4;
inline constexpr int kMaxHandCards = 6;

// In place of a third card's value, for a side that stood.
inline constexpr int kStood = -1;

constexpr int AddValue(int total, int value) { return (total + value) % kValues; }

constexpr bool IsNatural(int two_card_total) { return two_card_total >= 8; }

// These take the two-card totals, and allow for naturals.
constexpr bool PlayerDraws(int player, int banker) { return player <= 5 && !IsNatural(banker); }

constexpr bool BankerDraws(int player, int banker, int player_third) {
  if (IsNatural(player) || IsNatural(banker)) return false;
  if (player_third == kStood) return banker <= 5;
  switch (banker) {
    case 3:
      return player_third != 8;
    case 4:
      return player_third >= 2 && player_third <= 7;
    case 5:
      return player_third >= 4 && player_third <= 7;
    case 6:
      return player_third == 6 || player_third == 7;
    default:
      return banker <= 2;
  }
}

enum class Winner { kBanker, kPlayer, kTie };
inline constexpr int kWinners = 3;

// What a side's first two cards make. A suited pair is a pair too.
enum class Pair { kNone, kUnsuited, kSuited };

// Whatever cannot be told from the cards' detail counts as different.
constexpr Pair PairOf(Card first, Card second) {
  if (first.rank != second.rank || first.rank == kAnyTen) return Pair::kNone;
  return first.suit == second.suit && first.suit != Suit::kUnknown ? Pair::kSuited
                                                                   : Pair::kUnsuited;
}

// What player or banker held.
struct Side {
  int two_card_total = 0;
  int third_card = kStood;  // Its value.
  Pair pair = Pair::kNone;

  constexpr bool drew() const { return third_card != kStood; }
  constexpr int cards() const { return drew() ? 3 : 2; }
  constexpr int total() const { return AddValue(two_card_total, drew() ? third_card : 0); }
  constexpr bool natural() const { return IsNatural(two_card_total); }

  friend bool operator==(const Side&, const Side&) = default;
};

// All that a bet can ask about a finished hand.
struct Outcome {
  Side player;
  Side banker;
  bool same_rank_pairs = false;  // Both sides pair one rank.

  constexpr int cards() const { return player.cards() + banker.cards(); }

  constexpr int margin() const {
    const int lead = banker.total() - player.total();
    return lead < 0 ? -lead : lead;
  }

  constexpr Winner winner() const {
    if (player.total() == banker.total()) return Winner::kTie;
    return banker.total() > player.total() ? Winner::kBanker : Winner::kPlayer;
  }

  friend bool operator==(const Outcome&, const Outcome&) = default;
};

// The outcome of the first four cards, in the order dealt, before anyone draws.
constexpr Outcome Open(Card player1, Card banker1, Card player2, Card banker2) {
  Outcome outcome{{AddValue(player1.value(), player2.value()), kStood, PairOf(player1, player2)},
                  {AddValue(banker1.value(), banker2.value()), kStood, PairOf(banker1, banker2)}};
  outcome.same_rank_pairs = outcome.player.pair != Pair::kNone &&
                            outcome.banker.pair != Pair::kNone && player1.rank == banker1.rank;
  return outcome;
}

// Plays one hand with the cards that `next_card()` gives, and takes only those that it needs.
template <typename NextCard>
constexpr Outcome PlayHand(NextCard&& next_card) {
  const Card player1 = next_card();
  const Card banker1 = next_card();
  const Card player2 = next_card();
  const Card banker2 = next_card();
  Outcome outcome = Open(player1, banker1, player2, banker2);
  const int player = outcome.player.two_card_total;
  const int banker = outcome.banker.two_card_total;
  if (PlayerDraws(player, banker)) outcome.player.third_card = next_card().value();
  if (BankerDraws(player, banker, outcome.player.third_card)) {
    outcome.banker.third_card = next_card().value();
  }
  return outcome;
}

}  // namespace oddswright::baccarat
