#include "core/roadmap/table.h"

#include <algorithm>
#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"

namespace oddswright::roadmap {
namespace {

using baccarat::Card;
using baccarat::Shoe;

absl::StatusOr<Shoe> Without(Shoe shoe, std::span<const Card> cards) {
  for (const Card card : cards) RETURN_IF_ERROR(Within("cards", shoe.Remove(card)));
  return shoe;
}

}  // namespace

absl::Status Table::Add(HandRecord record) {
  ASSIGN_OR_RETURN(unseen_, Without(unseen_, record.cards));
  hands_.push_back(std::move(record));
  return absl::OkStatus();
}

absl::Status Table::Correct(int hand, HandRecord record) {
  RETURN_IF_ERROR(CheckPlayed(hand));
  ASSIGN_OR_RETURN(const Shoe shoe, UnseenBut(hand));
  ASSIGN_OR_RETURN(unseen_, Within("record", Without(shoe, record.cards)));
  hands_[hand] = std::move(record);
  return absl::OkStatus();
}

absl::Status Table::Void(int hand, bool discard_cards) {
  RETURN_IF_ERROR(CheckPlayed(hand));
  if (discard_cards) {
    ASSIGN_OR_RETURN(less_discards_, Without(less_discards_, hands_[hand].cards));
  } else {
    ASSIGN_OR_RETURN(unseen_, UnseenBut(hand));
  }
  hands_.erase(hands_.begin() + hand);
  return absl::OkStatus();
}

absl::Status Table::Discard(std::span<const Card> cards) {
  ASSIGN_OR_RETURN(const Shoe unseen, Without(unseen_, cards));
  ASSIGN_OR_RETURN(less_discards_, Without(less_discards_, cards));
  unseen_ = unseen;
  return absl::OkStatus();
}

bool Table::HasAllCards() const {
  return std::ranges::none_of(hands_, [](const HandRecord& hand) { return hand.cards.empty(); });
}

absl::Status Table::CheckPlayed(int hand) const {
  if (hands_.empty()) {
    return InvalidField("hand", fmt::format("{} has not been played; the shoe has no hands", hand));
  }
  return CheckRange("hand", hand, 0, hands_.size() - 1);
}

absl::StatusOr<Shoe> Table::UnseenBut(int hand) const {
  Shoe shoe = less_discards_;
  for (int other = 0; std::cmp_less(other, hands_.size()); ++other) {
    if (other == hand || hands_[other].cards.empty()) continue;
    ASSIGN_OR_RETURN(shoe, Without(shoe, hands_[other].cards));
  }
  return shoe;
}

}  // namespace oddswright::roadmap
