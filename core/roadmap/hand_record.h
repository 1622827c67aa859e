#pragma once

#include <optional>
#include <vector>

#include "absl/status/statusor.h"
#include "core/baccarat/hand.h"
#include "core/baccarat/rules.h"

namespace oddswright::roadmap {

// What a scoreboard shows of a hand beside its winner.
struct Marks {
  bool player_pair = false;
  bool banker_pair = false;
  bool natural = false;

  bool operator==(const Marks&) const = default;
};

// A finished hand as a scoreboard is told it.
struct HandRecord {
  baccarat::Winner winner;
  Marks marks;
  std::vector<baccarat::Card> cards;  // Empty if they were not given.
};

// Empty for two tens or faces whose ranks are not both known.
std::optional<bool> ArePair(baccarat::Card first, baccarat::Card second);

// The record of a finished hand. Whatever is claimed as well must agree with the cards; errors name
// "winner" or the mark.
absl::StatusOr<HandRecord> RecordOfCards(const baccarat::Hand& hand,
                                         std::optional<baccarat::Winner> claimed_winner,
                                         const Marks& claimed_marks);

// "banker", "player" or "tie".
const char* NameOf(baccarat::Winner winner);

}  // namespace oddswright::roadmap
