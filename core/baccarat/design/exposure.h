#pragma once

#include "core/baccarat/bet.h"
#include "core/baccarat/odds/removal.h"

namespace oddswright::baccarat {

struct CountingExposure {
  double removal_effect = 0;  // The root mean square, over a deck.

  // What a counter wins who takes the effects as tags, and bets a unit whenever they show an edge
  // until 14 cards are left. The sum of the tags is taken as normal.
  double units_per_shoe = 0;
};

// `removal` is of a bet with the same conditions and any odds, on a shoe of `cards`.
CountingExposure ExposureToCounting(const Bet& bet, const RemovalEffects& removal, int cards);

}  // namespace oddswright::baccarat
