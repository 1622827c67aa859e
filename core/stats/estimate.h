// Estimates from integer sums. Differences of sums are taken exactly and rounded once, so equal
// tallies give equal estimates and large ones lose no digits. Every function takes any sums.
//
// Intervals for means rest on the normal curve, which fails while a large amount is rare. So a mean
// that is shown to anyone first goes through rare_prizes.h.

#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string>

#include "core/math/int128.h"

namespace oddswright {

inline constexpr double kUnknownError = std::numeric_limits<double>::infinity();

inline constexpr double kNormal95 = 1.959963984540054;

// Reports mark a z-score beyond this. Few trials or hits reach it far too easily, so one that does
// is replaced by the z-score of its true tail, Student's or the binomial.
inline constexpr double kSuspiciousZ = 4;

// Something that weighs on a figure, and has come up too seldom for the sample to show how much.
struct Shortfall {
  std::string prize;  // Empty if the trials are just too few.
  std::optional<double> hits;
  std::optional<double> expected_hits;
  double trials_needed = 0;
};

// A simulated figure with its 95% interval. Where those are unknown, the error and the interval are
// infinite. They are zero only for a figure that the rules make certain.
struct Estimate {
  double value = 0;
  double standard_error = kUnknownError;
  double low = -kUnknownError;
  double high = kUnknownError;
  std::optional<double> exact;
  std::optional<double> z_score;  // Standard errors from `exact` to `value`.
  bool certain = false;
  std::optional<Shortfall> shortfall;

  // An interval that allows for a rare prize is lopsided, and only as good as its longer side.
  double HalfWidth() const {
    return shortfall ? std::max(high - value, value - low) : (high - low) / 2;
  }
};

Estimate CertainEstimate(double value);

// The same value, with an unknown interval and this reason.
Estimate WithShortfall(const Estimate& estimate, Shortfall shortfall);

// With its interval, if it has one, cut to what is possible.
Estimate Clamped(Estimate estimate, double least, double most = kUnknownError);

// An estimate that is normal about `value`. A standard error that is not positive is unknown.
Estimate NormalEstimate(double value, double standard_error, std::optional<double> exact = {});

// The same for a mean, whose error was itself estimated from so many trials.
Estimate StudentEstimate(double value, double standard_error, Int128 trials,
                         std::optional<double> exact = {});

// A chance, with Wilson's interval; certain if `exact` is 0 or 1 and the sample agrees. The z-score
// uses the error that the exact chance implies.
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
