// Short forms of a card, for comparing many.

#pragma once

#include <cstdint>

#include "core/bingo/card.h"
#include "core/math/int128.h"

namespace oddswright::bingo {

// Ball b is bit b.
using BallSet = Uint128;

constexpr BallSet BallBit(int ball) { return BallSet{1} << ball; }

inline BallSet BallsOf(const Card& card) {
  BallSet balls = 0;
  for (const int number : card.numbers()) balls |= BallBit(number);
  return balls & ~BallBit(0);
}

// Counted in parallel by hand: in a portable build std::popcount is a library call for each half.
inline int CountBalls(BallSet balls) {
  const auto by_nibble = [](uint64_t bits) {
    bits -= bits >> 1 & 0x5555555555555555;
    return (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
  };
  const uint64_t nibbles =
      by_nibble(static_cast<uint64_t>(balls)) + by_nibble(static_cast<uint64_t>(balls >> 64));
  const uint64_t bytes = (nibbles & 0x0F0F0F0F0F0F0F0F) + (nibbles >> 4 & 0x0F0F0F0F0F0F0F0F);
  return static_cast<int>(bytes * 0x0101010101010101 >> 56);
}

// Equal for equal cards, and the same on every machine, since it decides which cards are dealt
// again.
inline uint64_t Fingerprint(const Card& card) {
  uint64_t hash = 0;
  for (int first = 0; first < kMaxCells; first += 5) {
    uint64_t five = 0;
    for (int i = 0; i < 5; ++i) five |= uint64_t{card.numbers()[first + i]} << 8 * i;
    hash = (hash ^ five) * 0x9E3779B97F4A7C15;
    hash ^= hash >> 32;
  }
  return hash;
}

}  // namespace oddswright::bingo
