// Picks a rung for each tier of a pay table, so that the pays ascend, the tiers return about a
// given amount between them, and the rungs cost least. It is a branch and bound, whose bound puts a
// price on the return and so lets each tier choose alone.

#pragma once

#include <cstddef>
#include <stop_token>
#include <vector>

#include "core/baccarat/bet.h"

namespace oddswright::baccarat {

struct Rung {
  Odds odds;
  double pays = 0;
  double cost = 0;
};

// The lines that pay alike.
struct PayTier {
  double chance = 0;
  std::vector<Rung> rungs;  // Ascending.
};

// Drops each rung that leaves no room for the tiers above or below it. False if a tier has none
// left.
bool KeepRungsInOrder(std::vector<PayTier>& tiers);

struct RungGoal {
  double returned = 0;   // The sum of chance times pays.
  double tolerance = 0;  // If zero, the nearest are wanted and not the cheapest.
  size_t count = 1;
};

struct RungChoices {
  std::vector<std::vector<Odds>> best;  // The best first; each has the odds of each tier.
  bool cut_short = false;               // By a bound of about half a second's work, or by `stop`.
};

// The tiers have passed KeepRungsInOrder.
RungChoices ChooseRungs(const std::vector<PayTier>& tiers, const RungGoal& goal,
                        const std::stop_token& stop = {});

}  // namespace oddswright::baccarat
