#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "core/baccarat/card.h"
#include "core/baccarat/rules.h"

namespace oddswright::roadmap {

struct LoggedSide {
  std::array<std::optional<baccarat::Card>, 3> cards;
  std::optional<int> total;
  std::optional<bool> pair_mark;

  bool HasCards() const { return cards[0] || cards[1] || cards[2]; }
  bool Opened() const { return cards[0] && cards[1]; }

  // These need Opened().
  int TwoCardTotal() const { return baccarat::AddValue(cards[0]->value(), cards[1]->value()); }
  int ThirdCard() const { return cards[2] ? cards[2]->value() : baccarat::kStood; }
  int CardTotal() const {
    return baccarat::AddValue(TwoCardTotal(), cards[2] ? cards[2]->value() : 0);
  }
};

// Where a hand is in a log. Shoes and hands count from 0; a line of 0 is unknown.
struct LogPlace {
  int64_t shoe = 0;
  int64_t hand = 0;
  int64_t line = 0;
};

// A hand as a log has it, right or wrong.
struct LoggedHand {
  LogPlace place;
  baccarat::Winner winner = baccarat::Winner::kTie;  // As recorded, or else WinnerByTotals().
  LoggedSide player;
  LoggedSide banker;
  std::optional<bool> natural_mark;

  // In the order dealt.
  void ForEachCard(const auto& take) const {
    for (size_t i = 0; i < player.cards.size(); ++i) {
      if (player.cards[i]) take(*player.cards[i]);
      if (banker.cards[i]) take(*banker.cards[i]);
    }
  }

  bool HasCards() const { return player.HasCards() || banker.HasCards(); }
  bool Opened() const { return player.Opened() && banker.Opened(); }

  // By the cards if the first four are there, or else by the recorded totals if both are.
  std::optional<baccarat::Winner> WinnerByTotals() const {
    if (!Opened() && !(player.total && banker.total)) return std::nullopt;
    const int lead =
        Opened() ? banker.CardTotal() - player.CardTotal() : *banker.total - *player.total;
    if (lead == 0) return baccarat::Winner::kTie;
    return lead > 0 ? baccarat::Winner::kBanker : baccarat::Winner::kPlayer;
  }
};

}  // namespace oddswright::roadmap
