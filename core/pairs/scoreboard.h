#pragma once

#include <cstdint>
#include <vector>

#include "core/pairs/ledger.h"
#include "core/pairs/rules.h"
#include "core/simulation/tally.h"

namespace oddswright::pairs {

// What a run of games adds up to, in counters that are cheaper to raise than a tally's.
struct Scoreboard {
  explicit Scoreboard(const Rules& rules)
      : by_score(rules.PairsInDeck() + 1), by_cards(rules.DeckSize() + 1) {}

  void Add(const Outcome& outcome, uint64_t trial) {
    ++by_score[outcome.score];
    ++by_cards[outcome.cards];
    with_luck += outcome.luck ? 1 : 0;
    with_wish_pair += outcome.wish_pair ? 1 : 0;
    with_bonus += outcome.bonus ? 1 : 0;
    best.Offer(outcome.score, trial);
  }

  // Numbers of games.
  std::vector<uint64_t> by_score;
  std::vector<uint64_t> by_cards;
  uint64_t with_luck = 0;
  uint64_t with_wish_pair = 0;
  uint64_t with_bonus = 0;

  Record best;
};

}  // namespace oddswright::pairs
