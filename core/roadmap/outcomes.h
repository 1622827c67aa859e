#pragma once

#include <cstdint>

#include "core/baccarat/rules.h"
#include "core/baccarat/shoe.h"
#include "core/roadmap/pattern.h"

namespace oddswright::roadmap {

// For a hand that was not a tie.
constexpr Side SideOf(baccarat::Winner winner) {
  return winner == baccarat::Winner::kBanker ? Side::kBanker : Side::kPlayer;
}

struct OutcomeCounts {
  int64_t banker = 0;
  int64_t player = 0;
  int64_t ties = 0;

  void Add(baccarat::Winner winner) {
    banker += int{winner == baccarat::Winner::kBanker};
    player += int{winner == baccarat::Winner::kPlayer};
    ties += int{winner == baccarat::Winner::kTie};
  }
  int64_t decisions() const { return banker + player; }
  int64_t hands() const { return decisions() + ties; }
};

// The chances of one hand.
struct OutcomeChances {
  double banker = 0;
  double player = 0;
  double tie = 0;

  // Of the decisions; a half in a shoe that can only tie.
  double BankerShare() const { return banker + player > 0 ? banker / (banker + player) : 0.5; }
};

// The shoe holds at least six cards.
OutcomeChances ChancesIn(const baccarat::Shoe& shoe);

}  // namespace oddswright::roadmap
