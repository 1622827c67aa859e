// The vector kernel that deals shoes: the same cards and hands as Dealer, many shoes at a time.

#pragma once

#include <cstdint>

#include "core/baccarat/card.h"
#include "core/baccarat/simulation/dealer.h"
#include "core/baccarat/simulation/outcome_code.h"
#include "core/baccarat/simulation/procedure.h"
#include "hwy/aligned_allocator.h"

namespace oddswright::baccarat {

class ShoeBatch {
 public:
  static constexpr int kShoes = 32;

  // Rows of one number for each shoe. Cell position * kShoes + shoe is about that shoe's card.
  using Plane = hwy::AlignedFreeUniquePtr<uint16_t[]>;

  struct Planes {
    Plane cards;    // First the random position, then the kind of card, and in the end its value.
    Plane pairs;    // The pairing of a hand that would start at this card,
    Plane codes;    // the rest of its code,
    Plane follows;  // and the cell at which the hand after it would start.
    Plane starts;   // A row for each hand: the cell at which it does start.
    Plane hands;    // One row.
  };

  // Outcomes will tell pairs and suited pairs only if `detail` does. The procedure must outlive the
  // batch.
  ShoeBatch(const Procedure& procedure, Detail detail);

  // Deals shoe `first.shoe` of kShoes consecutive trials, but no more than `most_hands` of each.
  void Deal(const ShoeId& first, int most_hands);

  int hands(int shoe) const { return planes_.hands[shoe]; }

  OutcomeCode outcome(int shoe, int hand) const {
    const uint32_t cell = start(shoe, hand);
    if (detail_ == Detail::kValue) return planes_.codes[cell];
    return planes_.pairs[cell] * kValueCodes + planes_.codes[cell];
  }

  // How many cards left the shoe before this hand, the burn included.
  int cards_before(int shoe, int hand) const {
    return static_cast<int>(start(shoe, hand) / kShoes);
  }

  int value(int shoe, int position) const { return planes_.cards[position * kShoes + shoe]; }

 private:
  uint32_t start(int shoe, int hand) const { return planes_.starts[hand * kShoes + shoe]; }

  const Procedure* procedure_;
  Detail detail_;
  Planes planes_;
};

}  // namespace oddswright::baccarat
