// Estimates from integer sums. Differences of sums are taken exactly and rounded once, so equal
// tallies give equal estimates and large ones lose no digits. Every function takes any sums.

#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <span>

#include "core/math/int128.h"

namespace oddswright {

inline constexpr double kUnknownError = std::numeric_limits<double>::infinity();

// A simulated figure with its 95% interval. Where the sample cannot tell its own error (fewer than
// two trials, or all alike), the error and the interval are infinite, never zero.
struct Estimate {
  double value = 0;
  double standard_error = kUnknownError;
  double low = -kUnknownError;
  double high = kUnknownError;
  std::optional<double> exact;
  std::optional<double> z_score;  // Standard errors from `exact` to `value`.

  double HalfWidth() const { return (high - low) / 2; }
};

// An estimate that is normal about `value`. A standard error that is not positive is unknown.
Estimate NormalEstimate(double value, double standard_error, std::optional<double> exact = {});

// A chance, with Wilson's interval. The z-score uses the error that the exact chance implies.
Estimate ProportionEstimate(Int128 hits, Int128 trials, std::optional<double> exact = {});

// Sums over independent trials of a value x, counted in units of 1 / scale.
struct MeanSums {
  Int128 trials = 0;
  Int128 x = 0;
  Int128 xx = 0;
  Int128 scale = 1;
};

// The sums of a histogram in which counts[v] trials had the value v.
MeanSums SumsOfHistogram(std::span<const Int128> counts);

// The mean of x, with Student's interval.
Estimate MeanEstimate(const MeanSums& sums, std::optional<double> exact = {});

// The sample standard deviation of x; zero for fewer than two trials.
double StandardDeviation(const MeanSums& sums);

// Sums over independent trials of a numerator x, in units of 1 / scale, and a denominator y. For a
// figure per hand, a trial is a shoe, x its winnings and y its hands.
struct RatioSums {
  Int128 trials = 0;
  Int128 x = 0;
  Int128 y = 0;
  Int128 xx = 0;
  Int128 xy = 0;
  Int128 yy = 0;
  Int128 scale = 1;
};

// The total of x over the total of y, with the delta method's error.
Estimate RatioEstimate(const RatioSums& sums, std::optional<double> exact = {});

// The estimate of offset + factor * (what `estimate` estimates).
Estimate Rescaled(const Estimate& estimate, double factor, double offset = 0);

}  // namespace oddswright
