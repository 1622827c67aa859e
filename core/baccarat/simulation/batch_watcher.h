// What a player at the table knows as one shoe of a ShoeBatch is dealt. WatchedShoe is its twin.

#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/baccarat/card.h"
#include "core/baccarat/odds/shoe_list.h"
#include "core/baccarat/simulation/procedure.h"
#include "core/baccarat/simulation/shoe_batch.h"

namespace oddswright::baccarat {

class BatchWatcher {
 public:
  // The batch must outlive the watcher.
  BatchWatcher(const ShoeBatch& batch, const Procedure& procedure);

  // Turns to the start of one of the batch's shoes. Below, hand number hands() is the end of it.
  void Watch(int shoe);

  int hands() const { return hands_; }
  OutcomeCode outcome(int hand) const {
    return batch_.outcome(shoe_, starts_[hand] / ShoeBatch::kStretch);
  }

  // Before a hand: the cards that are still in the shoe, and those with the ones burned face down.
  int undealt(int hand) const { return cards_ - starts_[hand]; }
  int unseen(int hand) const { return undealt(hand) + face_down_; }

  // The sum of the tags seen before each hand. `tags` are in the order of a shoe's counts, in the
  // batch's detail.
  std::span<const int> RunningCounts(std::span<const int> tags);

  // Adds the cards that are unseen before a hand, no earlier than the last that was added. The list
  // has the batch's detail.
  void AddUnseen(int hand, ShoeList& shoes) {
    const int start = starts_[hand];
    int card = seen_;
    for (; card + kMaxHandCards < start; ++card) --unseen_[CountAt(card)];
    for (int i = 0; i < kMaxHandCards; ++i) {  // No branch could predict a hand's length.
      unseen_[CountAt(card + i < start ? card + i : 0)] -= card + i < start ? 1 : 0;
    }
    seen_ = start;
    shoes.Add(std::span(unseen_).first(CountsIn(batch_.detail())));
  }

 private:
  int CountAt(int card) const { return count_of_[dealt_[card * ShoeBatch::kShoes]]; }

  const ShoeBatch& batch_;
  int cards_;
  std::array<uint8_t, kDeckCards> count_of_{};  // By what ShoeBatch::cards gives.
  std::array<int, kDeckCards> fresh_{};

  int shoe_ = 0;
  const uint16_t* dealt_ = nullptr;
  int hands_ = 0;
  int face_down_ = 0;
  std::vector<int> starts_;  // By hand: the cards before it.
  std::vector<int> running_counts_;
  std::array<int, kDeckCards> unseen_{};  // Once `seen_` cards have been dealt.
  int seen_ = 0;
};

}  // namespace oddswright::baccarat
