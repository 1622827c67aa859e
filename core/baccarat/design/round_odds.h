#pragma once

#include <span>

#include "core/baccarat/bet.h"

namespace oddswright::baccarat {

// Odds that a casino would print.
struct RoundOdds {
  enum Roundness {
    kUsual,    // 7:1, 25:1, 3:2, 1:2.
    kLess,     // 22:1, 45:1, 125:1, 7:2, 19:20.
    kAtAPinch  // 39:1, 230:1, 7:5, 27:50.
  };

  Odds odds;
  Roundness roundness = kUsual;
};

// From 1:100 to kMaxOdds:1, ascending.
std::span<const RoundOdds> OddsLadder();

}  // namespace oddswright::baccarat
