#include "core/pairs/normal_fit.h"

#include <algorithm>

#include "core/stats/estimate.h"
#include "core/stats/tails.h"

namespace oddswright::pairs {

std::optional<NormalFit> FitNormal(std::span<const Int128> by_score) {
  const MeanSums sums = SumsOfHistogram(by_score);
  const double mean = MeanEstimate(sums).value;
  const double deviation = StandardDeviation(sums);
  if (deviation == 0) return std::nullopt;
  const auto area_below = [&](size_t score) {
    return NormalCdf((static_cast<double>(score) - 0.5 - mean) / deviation);
  };

  NormalFit fit;
  for (size_t score = 0; score < by_score.size(); ++score) {
    const double share = static_cast<double>(by_score[score]) / static_cast<double>(sums.trials);
    fit.chances.push_back(area_below(score + 1) - area_below(score));
    fit.misplaced += std::max(share - fit.chances.back(), 0.0);
  }

  // The test needs chances that sum to 1, so the first and last scores take the curve's tails.
  std::vector<double> with_tails = fit.chances;
  with_tails.front() += area_below(0);
  with_tails.back() += 1 - area_below(by_score.size());
  fit.test = GoodnessOfFit(by_score, with_tails, /*fitted_parameters=*/2);
  return fit;
}

}  // namespace oddswright::pairs
