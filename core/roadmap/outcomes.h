#pragma once

#include <cstdint>

#include "core/baccarat/rules.h"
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

// The chances of a hand from a fresh shoe.
struct OutcomeChances {
  double banker = 0;
  double player = 0;
  double tie = 0;

  double BankerShare() const { return banker / (banker + player); }
};

}  // namespace oddswright::roadmap
