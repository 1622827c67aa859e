#include "core/stats/estimate.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "core/math/fraction.h"
#include "core/stats/tails.h"
#include "core/stats/wilson.h"

namespace oddswright {
namespace {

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

// Wilson's interval starts too high after one or two hits, and would miss a rare chance one time in
// six. These are the Poisson means that give so many hits, or more, one time in twenty.
double LeastChance(Int128 hits, double trials) {
  constexpr std::array kLeastMeans = {0.0, 0.05129329438755058, 0.3553615106986621};
  const bool few = hits >= 0 && hits < std::ssize(kLeastMeans);
  return few ? kLeastMeans[static_cast<size_t>(hits)] / trials : 1;
}

// The z-score, of the sign of `z`, that is as unlikely as this tail.
double ZScoreWithTail(double tail, double z) {
  return tail > 0 ? std::copysign(NormalQuantile(std::min(tail, 0.5)), z) : z;
}

// One hit of a long shot can be ten standard errors, and yet no surprise.
double ZScoreOfCount(Int128 hits, Int128 trials, double chance) {
  const auto n = static_cast<double>(trials);
  const double variance = chance * (1 - chance) / n;
  const double z = (static_cast<double>(hits) / n - chance) / std::sqrt(variance);
  constexpr double kNormalVariance = 1e4;  // Of a count that is as good as normal.
  if (std::abs(z) <= kSuspiciousZ || hits < 0 || variance * n * n > kNormalVariance) return z;
  const double tail = (z > 0 ? BinomialUpperTail : BinomialLowerTail)(
      static_cast<uint64_t>(hits), static_cast<uint64_t>(trials), chance);
  return ZScoreWithTail(tail, z);
}

}  // namespace

Estimate CertainEstimate(double value) {
  return {.value = value,
          .standard_error = 0,
          .low = value,
          .high = value,
          .exact = value,
          .certain = true};
}

Estimate WithShortfall(const Estimate& estimate, Shortfall shortfall) {
  return {.value = estimate.value, .exact = estimate.exact, .shortfall = std::move(shortfall)};
}

Estimate Clamped(Estimate estimate, double least, double most) {
  if (std::isinf(estimate.HalfWidth())) return estimate;
  estimate.low = std::min(std::max(estimate.low, least), estimate.value);
  estimate.high = std::max(std::min(estimate.high, most), estimate.value);
  return estimate;
}

Estimate StudentEstimate(double value, double standard_error, Int128 trials,
                         std::optional<double> exact) {
  Estimate estimate = SymmetricEstimate(value, standard_error, Student95(trials), exact);
  if (const double z = estimate.z_score.value_or(0); std::abs(z) > kSuspiciousZ && trials > 1) {
    estimate.z_score =
        ZScoreWithTail(TwoSidedStudentTail(z, static_cast<double>(trials - 1)) / 2, z);
  }
  return estimate;
}

Estimate NormalEstimate(double value, double standard_error, std::optional<double> exact) {
  return SymmetricEstimate(value, standard_error, kNormal95, exact);
}

Estimate ProportionEstimate(Int128 hits, Int128 trials, std::optional<double> exact) {
  if (trials <= 0) return {.low = 0, .high = 1, .exact = exact};
  const auto n = static_cast<double>(trials);
  const double p = std::clamp(static_cast<double>(hits) / n, 0.0, 1.0);
  const WilsonInterval interval = WilsonInterval::Around(p, n, kNormal95);
  const bool varied = p > 0 && p < 1;
  if (!varied && exact == p) return CertainEstimate(p);
  Estimate estimate{.value = p,
                    .standard_error = varied ? std::sqrt(p * (1 - p) / n) : kUnknownError,
                    .low = std::min(interval.low, LeastChance(hits, n)),
                    .high = std::max(interval.high, 1 - LeastChance(trials - hits, n)),
                    .exact = exact};
  if (exact && *exact > 0 && *exact < 1) {
    estimate.z_score = ZScoreOfCount(hits, trials, *exact);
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
  return StudentEstimate(mean, error, sums.trials, exact);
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
  return StudentEstimate(Quotient(x, denominator), std::sqrt(variance), sums.trials, exact);
}

Estimate Rescaled(const Estimate& estimate, double factor, double offset) {
  if (factor == 0) return CertainEstimate(offset);
  const auto map = [&](double x) { return offset + factor * x; };
  Estimate rescaled{.value = map(estimate.value),
                    .standard_error = std::abs(factor) * estimate.standard_error,
                    .low = map(factor < 0 ? estimate.high : estimate.low),
                    .high = map(factor < 0 ? estimate.low : estimate.high),
                    .certain = estimate.certain,
                    .shortfall = estimate.shortfall};
  if (estimate.exact) rescaled.exact = map(*estimate.exact);
  if (estimate.z_score) rescaled.z_score = factor < 0 ? -*estimate.z_score : *estimate.z_score;
  return rescaled;
}

}  // namespace oddswright
