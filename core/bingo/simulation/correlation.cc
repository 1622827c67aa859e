#include "core/bingo/simulation/correlation.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/math/fraction.h"

namespace oddswright::bingo {
namespace {

// The error rests on fourth moments, which fewer trials understate.
constexpr int kLeastTrials = 100;

// [i][j] is the mean of x^i y^j, for i + j up to kHighestPower.
using MixedMoments = std::array<std::array<Fraction, kHighestPower + 1>, kHighestPower + 1>;

MixedMoments RawMoments(std::span<const Int128> sums) {
  MixedMoments moments;
  auto sum = sums.begin();
  for (int i = 0; i <= kHighestPower; ++i) {
    for (int j = 0; i + j <= kHighestPower; ++j) {
      moments[i][j] = Ratio(ToBigInt(*sum++), ToBigInt(sums[0]));
    }
  }
  return moments;
}

// The mean of (x - mean x)^i (y - mean y)^j, one factor at a time, times x^raw_i y^raw_j.
Fraction Central(const MixedMoments& raw, int i, int j, int raw_i = 0, int raw_j = 0) {
  if (i > 0) {
    return Central(raw, i - 1, j, raw_i + 1, raw_j) -
           raw[1][0] * Central(raw, i - 1, j, raw_i, raw_j);
  }
  if (j > 0) {
    return Central(raw, 0, j - 1, raw_i, raw_j + 1) -
           raw[0][1] * Central(raw, 0, j - 1, raw_i, raw_j);
  }
  return raw[raw_i][raw_j];
}

}  // namespace

std::optional<Estimate> CorrelationEstimate(std::span<const Int128> sums,
                                            std::optional<double> exact) {
  if (sums[0] < 3) return std::nullopt;
  const MixedMoments raw = RawMoments(sums);
  const double x_variance = NearestDouble(Central(raw, 2, 0));
  const double y_variance = NearestDouble(Central(raw, 0, 2));
  if (x_variance <= 0 || y_variance <= 0) return std::nullopt;

  const double both = std::sqrt(x_variance * y_variance);
  const auto moment = [&](int i, int j) { return NearestDouble(Central(raw, i, j)); };
  const double r = std::clamp(moment(1, 1) / both, -1.0, 1.0);
  const double even = moment(2, 2) / (x_variance * y_variance);
  const double odd = (moment(3, 1) / x_variance + moment(1, 3) / y_variance) / both;
  const double pure =
      moment(4, 0) / (x_variance * x_variance) + moment(0, 4) / (y_variance * y_variance);
  const double variance = (1 + r * r / 2) * even - r * odd + r * r / 4 * pure;
  const double error = std::abs(r) < 1 ? std::sqrt(variance / static_cast<double>(sums[0])) : 0;
  const Estimate estimate = NormalEstimate(r, error, exact);
  if (sums[0] < kLeastTrials) return WithShortfall(estimate, {.trials_needed = kLeastTrials});
  return Clamped(estimate, -1, 1);
}

}  // namespace oddswright::bingo
