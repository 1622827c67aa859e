#pragma once

#include <algorithm>
#include <cmath>

namespace oddswright {

struct WilsonInterval {
  // For a chance that came up in this share of some trials, at z standard errors. Rounding never
  // puts the share itself outside.
  static WilsonInterval Around(double share, double trials, double z) {
    const double pull = z * z / trials;
    const double centre = (share + pull / 2) / (1 + pull);
    const double reach = std::sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull);
    return {std::clamp(centre - reach, 0.0, share), std::clamp(centre + reach, share, 1.0)};
  }

  double low;
  double high;
};

}  // namespace oddswright
