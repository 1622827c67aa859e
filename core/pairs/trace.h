// A game as it is played at the table, where cards arrive in batches and pairs wait their turn.
// Luck cards leave the tray first, and then the oldest pair: the one that was complete soonest.

#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "core/pairs/rules.h"

namespace oddswright::pairs {

enum class Event { kOpening, kPair, kWishPair, kLuckCard, kBonus };

// An event, and the table once its cards are drawn.
struct Step {
  Event event = Event::kOpening;
  std::optional<Card> number;  // Of a pair.
  int draws = 0;               // That the event earned.
  std::vector<Card> drawn;     // Fewer than `draws` if the deck ran out.
  std::vector<Card> tray;      // Oldest first.
  int score = 0;
  int cards = 0;  // Drawn so far.
};

// The steps of the game that `deck` deals, from its front. It may leave out cards that the game
// does not reach. Errors name `field`.
absl::StatusOr<std::vector<Step>> Trace(const Rules& rules, std::string_view field,
                                        std::span<const Card> deck);

}  // namespace oddswright::pairs
