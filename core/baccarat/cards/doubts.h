#pragma once

#include <cstdint>
#include <vector>

#include "core/baccarat/bet.h"
#include "core/baccarat/cards/held_cards.h"

namespace oddswright::baccarat {

// What the ranks of a hand leave to its suits.
struct Doubts {
  // Judges the bet on cards without suits. It reuses the memory of the last time.
  void Find(const Bet& bet, const HeldCards& cards);

  int line = 0;       // Settles the hand, unless suits make an earlier one hold.
  Places places = 0;  // The cards whose suits may do that.

  // Hands with equal keys depend on their suits in the same way. Empty if `places` is.
  std::vector<uint64_t> key;
};

}  // namespace oddswright::baccarat
