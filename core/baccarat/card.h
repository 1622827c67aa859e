#pragma once

#include <string>

namespace oddswright::baccarat {

inline constexpr int kValues = 10;
inline constexpr int kRanks = 13;
inline constexpr int kSuits = 4;
inline constexpr int kDeckCards = kRanks * kSuits;

// How much is known, or must be known, about cards. Each level includes those before it.
enum class Detail { kValue, kRank, kSuit };

enum class Suit { kUnknown, kClubs, kDiamonds, kHearts, kSpades };

// The rank of a card that is known only to be worth 0: a ten, jack, queen or king.
inline constexpr int kAnyTen = 0;

struct Card {
  int rank = kAnyTen;          // 1 (ace) to 13 (king), or kAnyTen. So Card{v} is a card worth v.
  Suit suit = Suit::kUnknown;  // Always unknown for kAnyTen.

  constexpr int value() const { return rank < kValues ? rank : 0; }

  constexpr Detail detail() const {
    if (rank == kAnyTen) return Detail::kValue;
    return suit == Suit::kUnknown ? Detail::kRank : Detail::kSuit;
  }

  friend bool operator==(const Card&, const Card&) = default;
};

// "Kh", "T", "7"; "0" for kAnyTen.
std::string ToString(Card card);

}  // namespace oddswright::baccarat
