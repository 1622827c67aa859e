#pragma once

#include <cstdint>

#include "core/baccarat/rules.h"

namespace oddswright::baccarat {

// A number of ordered deals. Every hand is counted as six cards, used or not, so that all hands
// from one shoe share a denominator.
using Ways = int64_t;

// The ways to deal `dealt` cards in order from `cards`.
constexpr Ways Deals(int cards, int dealt = kMaxHandCards) {
  Ways ways = 1;
  for (int i = 0; i < dealt; ++i) ways *= cards - i;
  return ways;
}

}  // namespace oddswright::baccarat
