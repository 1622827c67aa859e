// What chance alone puts in a shoe. Decisions are taken as independent, each going to banker with
// the same chance; in a real shoe the cards already dealt move that chance very slightly.

#pragma once

#include "core/roadmap/outcomes.h"
#include "core/roadmap/pattern.h"

namespace oddswright::roadmap {

struct FairShoe {
  int decisions = 0;
  double banker_share = 0.5;  // Banker's chance in a decision.

  double ChanceOf(Side side) const {
    return side == Side::kBanker ? banker_share : 1 - banker_share;
  }
};

inline FairShoe FairShoeLike(const OutcomeCounts& played, const OutcomeChances& chances) {
  return {static_cast<int>(played.decisions()), chances.BankerShare()};
}

// The chance that the shoe shows the pattern, anywhere, at this length or longer. No term is
// negative, so the relative error is below decisions * 1e-15; a chance under 1e-250 may be 0.
// Takes time in proportion to decisions * length.
double PatternChance(const FairShoe& shoe, Pattern pattern, int length);

// The mean number of one side's streaks that have exactly this length, and this length or more.
double ExpectedStreaks(const FairShoe& shoe, Side side, int length);
double ExpectedStreaksFrom(const FairShoe& shoe, Side side, int length);

}  // namespace oddswright::roadmap
