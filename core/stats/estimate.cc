#include "core/stats/estimate.h"

#include <algorithm>
#include <cmath>

#include "core/math/fraction.h"
#include "core/stats/tails.h"
#include "core/stats/wilson.h"

namespace oddswright {
namespace {

constexpr double kNormal95 = 1.959963984540054;

double Quotient(const BigInt& numerator, const BigInt& denominator) {
  return denominator == 0 ? 0 : NearestDouble(Ratio(numerator, denominator));
}

// Student's factor for a 95% interval. Its expansion in 1 / degrees is good to 1e-11 from 10,000
// on, and a result with an estimate for each of 100,000 cards needs the speed.
double Student95(Int128 trials) {
  if (trials < 2) return kNormal95;
  const auto degrees = static_cast<double>(trials - 1);
  if (degrees < 1e4) return StudentQuantile(0.975, degrees);
  constexpr double kSquare = kNormal95 * kNormal95;
  return kNormal95 * (1 + (kSquare + 1) / (4 * degrees) +
                      (5 * kSquare * kSquare + 16 * kSquare + 3) / (96 * degrees * degrees));
}

Estimate SymmetricEstimate(double value, double error, double factor, std::optional<double> exact) {
  Estimate estimate{.value = value, .exact = exact};
  if (!(error > 0) || std::isinf(error)) return estimate;
  estimate.standard_error = error;
  estimate.low = value - factor * error;
  estimate.high = value + factor * error;
  if (exact) estimate.z_score = (value - *exact) / error;
  return estimate;
}

double SampleVariance(const MeanSums& sums) {
  const BigInt n = ToBigInt(sums.trials);
  const BigInt x = ToBigInt(sums.x);
  const BigInt scale = ToBigInt(sums.scale);
  return std::max(0.0, Quotient(n * ToBigInt(sums.xx) - x * x, n * (n - 1) * scale * scale));
}

}  // namespace

Estimate NormalEstimate(double value, double standard_error, std::optional<double> exact) {
  return SymmetricEstimate(value, standard_error, kNormal95, exact);
}

Estimate ProportionEstimate(Int128 hits, Int128 trials, std::optional<double> exact) {
  if (trials <= 0) return {.low = 0, .high = 1, .exact = exact};
  const auto n = static_cast<double>(trials);
  const double p = std::clamp(static_cast<double>(hits) / n, 0.0, 1.0);
  const WilsonInterval interval = WilsonInterval::Around(p, n, kNormal95);
  const bool varied = p > 0 && p < 1;
  Estimate estimate{.value = p,
                    .standard_error = varied ? std::sqrt(p * (1 - p) / n) : kUnknownError,
                    .low = interval.low,
                    .high = interval.high,
                    .exact = exact};
  if (exact && *exact > 0 && *exact < 1) {
    estimate.z_score = (p - *exact) / std::sqrt(*exact * (1 - *exact) / n);
  }
  return estimate;
}

MeanSums SumsOfHistogram(std::span<const Int128> counts) {
  MeanSums sums;
  Int128 value = 0;
  for (const Int128 count : counts) {
    sums.trials += count;
    sums.x += count * value;
    sums.xx += count * value * value;
    ++value;
  }
  return sums;
}

Estimate MeanEstimate(const MeanSums& sums, std::optional<double> exact) {
  const double mean = Quotient(ToBigInt(sums.x), ToBigInt(sums.trials) * ToBigInt(sums.scale));
  const double error = std::sqrt(SampleVariance(sums) / static_cast<double>(sums.trials));
  return SymmetricEstimate(mean, error, Student95(sums.trials), exact);
}

double StandardDeviation(const MeanSums& sums) { return std::sqrt(SampleVariance(sums)); }

Estimate RatioEstimate(const RatioSums& sums, std::optional<double> exact) {
  const BigInt n = ToBigInt(sums.trials);
  const BigInt x = ToBigInt(sums.x);
  const BigInt y = ToBigInt(sums.y);
  const BigInt denominator = y * ToBigInt(sums.scale);
  // The squared residuals x - (X / Y) y, summed and multiplied by Y squared.
  const BigInt residuals =
      ToBigInt(sums.xx) * y * y - 2 * ToBigInt(sums.xy) * x * y + ToBigInt(sums.yy) * x * x;
  const double variance = Quotient(n * residuals, (n - 1) * y * y * denominator * denominator);
  return SymmetricEstimate(Quotient(x, denominator), std::sqrt(variance), Student95(sums.trials),
                           exact);
}

Estimate Rescaled(const Estimate& estimate, double factor, double offset) {
  const auto map = [&](double x) { return offset + factor * x; };
  Estimate rescaled{.value = map(estimate.value),
                    .standard_error = std::abs(factor) * estimate.standard_error,
                    .low = map(factor < 0 ? estimate.high : estimate.low),
                    .high = map(factor < 0 ? estimate.low : estimate.high)};
  if (estimate.exact) rescaled.exact = map(*estimate.exact);
  if (estimate.z_score) rescaled.z_score = factor < 0 ? -*estimate.z_score : *estimate.z_score;
  return rescaled;
}

}  // namespace oddswright
