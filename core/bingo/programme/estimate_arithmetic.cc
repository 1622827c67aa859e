#include "core/bingo/programme/estimate_arithmetic.h"

#include <algorithm>
#include <cmath>

namespace oddswright::bingo {

Estimate ShareOfPlays(const RatioSums& sums, std::optional<double> exact) {
  if (sums.y == 0 && (exact == 0.0 || exact == 1.0)) return CertainEstimate(*exact);
  Estimate share = ProportionEstimate(sums.x, sums.y, exact);
  if (share.certain || sums.x <= 0 || sums.x >= sums.y) return share;
  if (sums.trials < kFewestRooms) return WithShortfall(share, {.trials_needed = kFewestRooms});
  const Estimate by_trials = RatioEstimate(sums);
  if (!std::isfinite(by_trials.standard_error)) return share;
  share.low = std::min(share.low, by_trials.low);
  share.high = std::max(share.high, by_trials.high);
  if (by_trials.standard_error > share.standard_error) {
    if (share.z_score) *share.z_score *= share.standard_error / by_trials.standard_error;
    share.standard_error = by_trials.standard_error;
  }
  return Clamped(share, 0, 1);
}

Estimate Between(double low, double value, double high, std::optional<double> exact) {
  Estimate estimate = NormalEstimate(value, std::max(high - value, value - low) / kNormal95, exact);
  estimate.low = low;
  estimate.high = high;
  return estimate;
}

Estimate Sum(const Estimate& a, const Estimate& b, Errors errors) {
  if (a.certain) return Rescaled(b, 1, a.value);
  if (b.certain) return Rescaled(a, 1, b.value);
  const auto add = [&](double x, double y) {
    return errors == Errors::kLinked ? x + y : std::hypot(x, y);
  };
  Estimate sum{.value = a.value + b.value,
               .standard_error = add(a.standard_error, b.standard_error)};
  sum.low = sum.value - add(a.value - a.low, b.value - b.low);
  sum.high = sum.value + add(a.high - a.value, b.high - b.value);
  const auto needed = [](const Estimate& x) {
    return x.shortfall ? x.shortfall->trials_needed : -1;
  };
  sum.shortfall = (needed(a) >= needed(b) ? a : b).shortfall;
  if (a.exact && b.exact) sum.exact = *a.exact + *b.exact;
  if (a.z_score && b.z_score && std::isfinite(sum.standard_error)) {
    sum.z_score =
        (*a.z_score * a.standard_error + *b.z_score * b.standard_error) / sum.standard_error;
  }
  return sum;
}

Estimate Deviation(const Estimate& variance, std::optional<double> exact) {
  const double value = std::sqrt(variance.value);
  if (variance.certain) return CertainEstimate(value);
  if (!std::isfinite(variance.HalfWidth())) {
    return {.value = value, .exact = exact, .shortfall = variance.shortfall};
  }
  return Between(std::sqrt(std::max(variance.low, 0.0)), value, std::sqrt(variance.high), exact);
}

}  // namespace oddswright::bingo
