#include "core/baccarat/simulation/batch_watcher.h"

#include <algorithm>

namespace oddswright::baccarat {

BatchWatcher::BatchWatcher(const ShoeBatch& batch, const Procedure& procedure)
    : batch_(batch),
      cards_(procedure.cards()),
      starts_(procedure.MostHands() + 2),
      running_counts_(procedure.cards() + 1) {
  for (int kind = 0; kind < kDeckCards; ++kind) {
    const Card card = CardOfDeck(kind);
    const int count = CountOf(card, batch.detail());
    count_of_[batch.detail() == Detail::kValue ? card.value() : kind] = static_cast<uint8_t>(count);
    fresh_[count] += procedure.options().decks;
  }
}

void BatchWatcher::Watch(int shoe) {
  shoe_ = shoe;
  dealt_ = batch_.cards(shoe);
  hands_ = batch_.hands(shoe);
  // No branch could predict which stretches are empty.
  for (int stretch = 0, hand = 0, end = batch_.stretches(); stretch < end; ++stretch) {
    starts_[hand] = batch_.cards_before(shoe, stretch);
    hand += batch_.outcome(shoe, stretch) == kNoHand ? 0 : 1;
  }
  const OutcomeCode last = outcome(hands_ - 1);
  starts_[hands_] =
      starts_[hands_ - 1] + kOpeningCards + (PlayerDrew(last) ? 1 : 0) + (BankerDrew(last) ? 1 : 0);

  unseen_ = fresh_;
  seen_ = starts_[0];
  face_down_ = std::max(seen_ - 1, 0);
  if (seen_ > 0) --unseen_[CountAt(0)];
}

std::span<const int> BatchWatcher::RunningCounts(std::span<const int> tags) {
  int* const counts = running_counts_.data();  // By card, and then in place by hand.
  std::array<int, kDeckCards> tag_of{};
  const int kinds = batch_.detail() == Detail::kValue ? kValues : kDeckCards;
  for (int kind = 0; kind < kinds; ++kind) tag_of[kind] = tags[count_of_[kind]];
  const uint16_t* const dealt = dealt_;
  int sum = starts_[0] > 0 ? tag_of[dealt[0]] : 0;
  for (int card = starts_[0], last = starts_[hands_ - 1]; card <= last; ++card) {
    counts[card] = sum;
    sum += tag_of[dealt[card * ShoeBatch::kShoes]];
  }
  for (int hand = 0, end = hands_; hand < end; ++hand) counts[hand] = counts[starts_[hand]];
  return std::span(running_counts_).first(hands_);
}

}  // namespace oddswright::baccarat
