#include "core/baccarat/simulation/ratio_slots.h"

namespace oddswright::baccarat {

RatioSlots::RatioSlots(TallyLayout& layout, int64_t most_x, int64_t most_y, int64_t scale)
    : first_(layout.sums()), scale_(scale) {
  const Int128 x = most_x;
  const Int128 y = most_y;
  layout.AddSums(1, -x, x);
  layout.AddSums(1, 0, y);
  layout.AddSums(1, 0, x * x);
  layout.AddSums(1, -x * y, x * y);
  layout.AddSums(1, 0, y * y);
}

RatioSums RatioSlots::Ratio(const Tally& tally) const {
  const Int128* sums = &tally.sums()[first_];
  return {tally.trials(), sums[0], sums[1], sums[2], sums[3], sums[4], scale_};
}

MeanSums RatioSlots::X(const Tally& tally) const {
  const RatioSums sums = Ratio(tally);
  return {sums.trials, sums.x, sums.xx, scale_};
}

MeanSums RatioSlots::Y(const Tally& tally) const {
  const RatioSums sums = Ratio(tally);
  return {sums.trials, sums.y, sums.yy};
}

}  // namespace oddswright::baccarat
