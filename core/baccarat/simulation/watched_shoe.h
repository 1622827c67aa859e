#pragma once

#include <vector>

#include "core/baccarat/card.h"
#include "core/baccarat/shoe.h"
#include "core/baccarat/simulation/count.h"
#include "core/baccarat/simulation/dealer.h"
#include "core/baccarat/simulation/procedure.h"

namespace oddswright::baccarat {

// A whole shoe, with what a player at the table knew before each hand. The turned card of a burn is
// seen, and those face down are not.
struct WatchedShoe {
  // Without a count, every running count is zero.
  static WatchedShoe Deal(const Procedure& procedure, const ShoeId& id, const Count* count);

  int cut = 0;
  std::vector<Card> burned;

  // One of each for each hand.
  std::vector<DealtHand> hands;
  std::vector<ValueCounts> unseen_values;
  std::vector<int> unseen_cards;
  std::vector<int> running_counts;
};

}  // namespace oddswright::baccarat
