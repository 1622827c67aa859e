#pragma once

#include <span>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "core/baccarat/shoe.h"
#include "core/roadmap/hand_record.h"

namespace oddswright::roadmap {

// One shoe in play: its hands so far, and the cards that have not been seen. A change that needs a
// card which the shoe no longer has fails, naming "cards"; one to a hand that was not played names
// "hand". A change that fails changes nothing.
class Table {
 public:
  explicit Table(const baccarat::Shoe& shoe) : less_discards_(shoe), unseen_(shoe) {}

  absl::Status Add(HandRecord record);
  absl::Status Correct(int hand, HandRecord record);

  // The later hands move up. The hand's cards go back, unless they are discarded.
  absl::Status Void(int hand, bool discard_cards);

  // Cards that left the shoe face up, outside any hand.
  absl::Status Discard(std::span<const baccarat::Card> cards);

  const std::vector<HandRecord>& hands() const { return hands_; }
  const baccarat::Shoe& unseen() const { return unseen_; }

  // Whether every hand came with its cards, so that unseen() gives exact odds.
  bool HasAllCards() const;

 private:
  absl::Status CheckPlayed(int hand) const;
  absl::StatusOr<baccarat::Shoe> UnseenBut(int hand) const;

  std::vector<HandRecord> hands_;
  baccarat::Shoe less_discards_;
  baccarat::Shoe unseen_;
};

}  // namespace oddswright::roadmap
