// Hands of one shoe depend on each other, so a figure per hand is a ratio of two sums over trials.

#pragma once

#include <cstddef>
#include <cstdint>

#include "core/math/int128.h"
#include "core/simulation/tally.h"
#include "core/stats/estimate.h"

namespace oddswright::baccarat {

// The sums that a tally keeps of each trial's x and y, to estimate their ratio or either's mean.
class RatioSlots {
 public:
  // Some trials' sums, on their way to a tally.
  struct Sums {
    Int128 x = 0;
    Int128 y = 0;
    Int128 xx = 0;
    Int128 xy = 0;
    Int128 yy = 0;
  };

  // A trial's x is counted in 1 / scale and lies within `most_x` of zero; its y is 0 to `most_y`.
  RatioSlots(TallyLayout& layout, int64_t most_x, int64_t most_y, int64_t scale = 1);

  void Add(Tally& tally, const Sums& sums) const {
    Int128* slot = &tally.sums()[first_];
    for (const Int128 sum : {sums.x, sums.y, sums.xx, sums.xy, sums.yy}) *slot++ += sum;
  }
  void Add(Tally& tally, int64_t x, int64_t y) const {
    Add(tally, {x, y, Int128{x} * x, Int128{x} * y, Int128{y} * y});
  }

  RatioSums Ratio(const Tally& tally) const;
  MeanSums X(const Tally& tally) const;
  MeanSums Y(const Tally& tally) const;

 private:
  size_t first_;
  int64_t scale_;
};

}  // namespace oddswright::baccarat
