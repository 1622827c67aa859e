#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/baccarat/card.h"
#include "core/baccarat/odds/shoe_list.h"
#include "core/baccarat/simulation/dealer.h"
#include "core/baccarat/simulation/procedure.h"

namespace oddswright::baccarat {

// A whole shoe, with what a player at the table knew before each hand. The turned card of a burn is
// seen, and those face down are not.
struct WatchedShoe {
  // The tags are in the order of a shoe's counts. Without any, every running count is zero.
  static WatchedShoe Deal(const Procedure& procedure, const ShoeId& id, std::span<const int> tags);

  // Adds the cards that were unseen before each hand from `first` up to `end`. The end of the shoe
  // counts as one more hand.
  void AddUnseen(size_t first, size_t end, ShoeList& shoes) const;

  int decks = 0;
  int cut = 0;
  std::vector<Card> burned;

  // One of each for each hand.
  std::vector<DealtHand> hands;
  std::vector<int> unseen_cards;
  std::vector<int> running_counts;
};

}  // namespace oddswright::baccarat
