// The vector kernel that deals shoes: the same cards and hands as Dealer, many shoes at a time.

#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/baccarat/card.h"
#include "core/baccarat/cards/held_cards.h"
#include "core/baccarat/simulation/dealer.h"
#include "core/baccarat/simulation/outcome_code.h"
#include "core/baccarat/simulation/procedure.h"
#include "hwy/aligned_allocator.h"

namespace oddswright::baccarat {

class ShoeBatch {
 public:
  static constexpr int kShoes = 32;

  // Hands are kept by the stretch of this many cards in which they start, since no two share one.
  static constexpr int kStretch = kOpeningCards;

  // Rows of one number for each shoe.
  template <typename Number>
  using Plane = hwy::AlignedFreeUniquePtr<Number[]>;

  struct Planes {
    Plane<uint16_t>
        cards;  // By card: its random position, then its kind, and in the end its value.
    Plane<uint16_t> kinds;        // By card: its place in a deck. Not filled at Detail::kValue.
    Plane<uint16_t> pairs;        // By card: the pairing of a hand that would start there.
    Plane<uint16_t> starts;       // By stretch: cards_before.
    Plane<OutcomeCode> outcomes;  // By stretch.
    Plane<uint16_t> hands;        // One row.
  };

  // In how many stretches a shoe's first `most_hands` hands can start.
  static int Stretches(const Procedure& procedure, int most_hands);

  // Outcomes will tell pairs and suited pairs only if `detail` does. The procedure must outlive the
  // batch.
  ShoeBatch(const Procedure& procedure, Detail detail);

  // Deals shoe `first.shoe` of kShoes consecutive trials, but no more than `most_hands` of each.
  void Deal(const ShoeId& first, int most_hands);

  Detail detail() const { return detail_; }

  int hands(int shoe) const { return planes_.hands[shoe]; }

  int stretches() const { return stretches_; }

  // Of the hand that starts in this stretch, or kNoHand.
  OutcomeCode outcome(int shoe, int stretch) const { return outcomes()[stretch * kShoes + shoe]; }

  // All of those, a row for each stretch.
  std::span<const OutcomeCode> outcomes() const {
    return {planes_.outcomes.get(), static_cast<size_t>(stretches_ * kShoes)};
  }

  // The outcomes of one shoe's hands without the gaps, written to `buffer`.
  std::span<const OutcomeCode> Hands(int shoe, std::vector<OutcomeCode>& buffer) const;

  // How many cards the burn and the hands of earlier stretches took.
  int cards_before(int shoe, int stretch) const { return planes_.starts[stretch * kShoes + shoe]; }

  int value(int shoe, int position) const { return planes_.cards[position * kShoes + shoe]; }

  // The shoe's first card, each later one being kShoes further on: its value, or if the detail
  // tells more its place in a deck.
  const uint16_t* cards(int shoe) const {
    return &(detail_ == Detail::kValue ? planes_.cards : planes_.kinds)[shoe];
  }

  // The cards of the hand that starts in this stretch. The batch's detail tells ranks; unless it
  // tells suits too, all are clubs.
  HeldCards held(int shoe, int stretch) const {
    const uint16_t* first = &planes_.kinds[cards_before(shoe, stretch) * kShoes + shoe];
    std::array<Card, kMaxHandCards> dealt;
    for (int i = 0; i < kMaxHandCards; ++i) {
      const int kind = first[i * kShoes];
      dealt[i] = {kind / kSuits + 1, static_cast<Suit>(kind % kSuits + 1)};
    }
    const OutcomeCode code = outcome(shoe, stretch);
    return HeldCards::Of(dealt, PlayerDrew(code), BankerDrew(code));
  }

 private:
  const Procedure* procedure_;
  Detail detail_;
  int stretches_;
  Planes planes_;
};

}  // namespace oddswright::baccarat
