#pragma once

#include "absl/functional/function_ref.h"
#include "core/baccarat/cards/card_kinds.h"
#include "core/baccarat/cards/held_cards.h"
#include "core/baccarat/hand.h"

namespace oddswright::baccarat {

// A finished hand by rank, with the lower of each side's first two cards first.
struct RankHand {
  HeldCards cards;
  Places shown = 0;  // The table's cards. Only they may have suits.
  int orders = 1;    // In how many orders the other cards could have made it.
};

// Finishes the table in every way that `kinds` tells apart: about 490,000 at most. It stops at the
// first four cards if those settle the bet.
void ForEachRankHand(const CardKinds& kinds, const Hand& table,
                     absl::FunctionRef<void(const RankHand&)> visit);

}  // namespace oddswright::baccarat
