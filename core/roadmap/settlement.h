#pragma once

#include <array>
#include <optional>
#include <vector>

#include "absl/status/statusor.h"
#include "core/baccarat/bet.h"
#include "core/roadmap/logged_hand.h"

namespace oddswright::roadmap {

// Settles a bet from as much as a log has of a hand: its cards, or else its winner with any totals
// and pair marks.
//
// Whether a hand can be settled must not depend on how it ended, or those that can would be no fair
// sample. So a winner alone settles no hand of a bet on a winning six, not even a win for player.
class Settlement {
 public:
  explicit Settlement(baccarat::Bet bet);

  const baccarat::Bet& bet() const { return bet_; }

  // A line that pays as the hand's does. Empty if too little was recorded, or the cards break the
  // rules. It is an error if the cards lack ranks or suits that the bet needs, since some hands
  // would not need them.
  absl::StatusOr<std::optional<int>> LineOf(const LoggedHand& hand) const;

 private:
  std::optional<int> LineWithoutCards(const LoggedHand& hand) const;

  baccarat::Bet bet_;

  // For each set of the facts that a log may have beside the winner, the line by their values.
  // Empty where they do not settle every hand.
  std::array<std::vector<int>, 8> lines_;
};

}  // namespace oddswright::roadmap
