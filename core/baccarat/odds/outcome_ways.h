#pragma once

#include <vector>

#include "core/baccarat/hand.h"
#include "core/baccarat/odds/ways.h"
#include "core/baccarat/shoe.h"

namespace oddswright::baccarat {

// The ways to each outcome, out of the ways to make the table up to six cards.
struct OutcomeWays {
  std::vector<Ways> by_value;    // As in OutcomeList::ByValue().
  std::vector<Ways> with_pairs;  // As in OutcomeList::WithPairs(); empty at Detail::kValue.
};

// Finishes the hand on the table in every way from `rest`, the shoe without the table's cards.
// Together they hold six cards or more, and enough is known of them for `detail`.
OutcomeWays CountOutcomes(const Shoe& rest, const Hand& table, Detail detail);

}  // namespace oddswright::baccarat
