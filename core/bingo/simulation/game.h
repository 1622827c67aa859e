// One game, played ball by ball as the rules say. It is the kernel's scalar twin.

#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/bingo/card.h"
#include "core/bingo/pattern.h"

namespace oddswright::bingo {

// A set of ShapeKinds.
using KindMask = uint8_t;

constexpr KindMask KindBit(ShapeKind kind) {
  return static_cast<KindMask>(1 << static_cast<int>(kind));
}

// How a game ended.
struct Outcome {
  int call = 0;              // From 1.
  std::vector<int> winners;  // Ascending.
  KindMask kinds = 0;        // Of the shapes that are complete on the winning cards.
  // The calls on which the first two cards finish, if the balls go on after the game.
  std::array<int, 2> first_finishes{};
};

// There are no winners if the calls run out first.
Outcome PlayGame(const Pattern& pattern, std::span<const Card> cards, std::span<const int> calls);

}  // namespace oddswright::bingo
