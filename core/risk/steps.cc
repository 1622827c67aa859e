#include "core/risk/steps.h"

#include <algorithm>
#include <cmath>

namespace oddswright::risk {

double Mean(std::span<const Step> steps) {
  double mean = 0;
  for (const Step& step : steps) mean += step.chance * static_cast<double>(step.size);
  return mean;
}

Steps Mirrored(std::span<const Step> steps) {
  Steps mirrored(steps.rbegin(), steps.rend());
  for (Step& step : mirrored) step.size = -step.size;
  return mirrored;
}

double LogGrowth(std::span<const Step> steps, double rate, double drift) {
  double growth = 0;
  for (const Step& step : steps) {
    growth += step.chance * std::expm1(rate * (static_cast<double>(step.size) - drift));
  }
  return std::log1p(growth);
}

double Reach(std::span<const Step> steps, int64_t hands, double chance, double drift) {
  const double greatest = static_cast<double>(steps.back().size) - drift;
  if (greatest <= 0) return 0;
  const auto count = static_cast<double>(hands);
  const auto height = [&](double log_rate) {
    const double rate = std::exp(log_rate) / greatest;
    return (count * std::max(0.0, LogGrowth(steps, rate, drift)) - std::log(chance)) / rate;
  };
  // Every rate gives a true bound, and the heights fall and then rise with it.
  double low = -40;
  double high = 6;
  while (high - low > 1e-4) {
    const double third = (high - low) / 3;
    if (height(low + third) < height(high - third)) {
      high -= third;
    } else {
      low += third;
    }
  }
  return std::min(count * greatest, height(low));
}

}  // namespace oddswright::risk
