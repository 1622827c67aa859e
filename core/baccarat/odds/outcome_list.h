#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/baccarat/rules.h"

namespace oddswright::baccarat {

// Every outcome that the rules allow, in a fixed order. Those that follow from one opening, which
// is the outcome of the first four cards, stand together.
class OutcomeList {
 public:
  // The 3,394 that differ in card values. None has a pair.
  static const OutcomeList& ByValue();

  // Each of those with each set of pairs that its two-card totals allow.
  static const OutcomeList& WithPairs();

  static const OutcomeList& For(Detail detail) {
    return detail == Detail::kValue ? ByValue() : WithPairs();
  }

  std::span<const Outcome> all() const { return outcomes_; }

  // The outcomes of one opening, and the index of the first. Pairs do not change their order.
  std::span<const Outcome> After(const Outcome& opening) const;
  size_t FirstAfter(const Outcome& opening) const { return starts_[IndexOf(opening)]; }

  // Numbers the ways in which the two sides can pair; 0 is no pair at all.
  static constexpr int kPairings = 18;
  static constexpr int PairingOf(const Outcome& outcome) {
    return static_cast<int>(outcome.player.pair) + 3 * static_cast<int>(outcome.banker.pair) +
           (outcome.same_rank_pairs ? 9 : 0);
  }

  static constexpr Outcome Opening(int player, int banker, int pairing) {
    return {{player, kStood, static_cast<Pair>(pairing % 3)},
            {banker, kStood, static_cast<Pair>(pairing / 3 % 3)},
            pairing >= 9};
  }

 private:
  explicit OutcomeList(int pairings);

  static constexpr int IndexOf(const Outcome& opening) {
    return (PairingOf(opening) * kValues + opening.player.two_card_total) * kValues +
           opening.banker.two_card_total;
  }

  std::vector<Outcome> outcomes_;
  std::vector<size_t> starts_;  // By opening, and then the end.
};

}  // namespace oddswright::baccarat
