#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/pairs/ledger.h"
#include "core/pairs/pricing.h"
#include "core/pairs/rules.h"
#include "core/simulation/tally.h"

namespace oddswright::pairs {

// What a run of games adds up to, in counters that are cheaper to raise than a tally's.
struct Scoreboard {
  Scoreboard(const Rules& rules, const std::optional<Pricing>& prices)
      : pricing(prices ? &*prices : nullptr),
        by_score(rules.PairsInDeck() + 1),
        by_cards(rules.DeckSize() + 1),
        cards_by_score(prices ? by_score.size() : 0) {}

  void Add(const Outcome& outcome, uint64_t trial) {
    ++by_score[outcome.score];
    ++by_cards[outcome.cards];
    with_luck += outcome.luck ? 1 : 0;
    with_wish_pair += outcome.wish_pair ? 1 : 0;
    with_bonus += outcome.bonus ? 1 : 0;
    best.Offer(outcome.score, trial);
    if (pricing == nullptr) return;
    cards_by_score[outcome.score] += outcome.cards;
    with_loss += pricing->Loses(outcome) ? 1 : 0;
  }

  const Pricing* pricing;

  // Numbers of games.
  std::vector<uint64_t> by_score;
  std::vector<uint64_t> by_cards;
  uint64_t with_luck = 0;
  uint64_t with_wish_pair = 0;
  uint64_t with_bonus = 0;

  Record best;

  // Only under a pricing.
  std::vector<uint64_t> cards_by_score;
  uint64_t with_loss = 0;
};

}  // namespace oddswright::pairs
