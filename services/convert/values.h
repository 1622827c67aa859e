// The shared values of values.proto, to and from the core's.

#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "core/math/distribution.h"
#include "core/math/fraction.h"
#include "core/stats/estimate.h"
#include "core/stats/goodness_of_fit.h"
#include "oddswright/v1/values.pb.h"

namespace oddswright::services {

v1::ExactNumber ToProto(const Fraction& number);
v1::Estimate ToProto(const Estimate& estimate);
v1::ChiSquareTest ToProto(const ChiSquareTest& test);

// With a quantile for each of `levels`, which have passed CheckQuantileLevels.
v1::ExactDistribution ToProto(const Distribution& distribution,
                              std::span<const double> levels = {});
v1::Quantile QuantileToProto(const Distribution& distribution, double level);

absl::Status CheckQuantileLevels(std::string_view field, std::span<const double> levels);

// From a histogram in which counts[v] trials had the value v, and the exact chance of each value,
// or no chances if they are unknown.
v1::SimulatedDistribution HistogramToProto(std::span<const Int128> counts,
                                           std::span<const double> exact_chances = {});

// The chance of each value from 0, as HistogramToProto takes them.
std::vector<double> ChancesOf(const Distribution& distribution);

// OK if min <= value <= max, which NaN is not.
absl::Status CheckBetween(std::string_view field, double value, double min, double max);

// Reads an amount that a request gives as text, such as "2.50" or "1/3".
absl::StatusOr<Fraction> AmountFromProto(std::string_view field, std::string_view text);

// An amount, or a percentage such as "10%".
absl::StatusOr<Fraction> ShareFromProto(std::string_view field, std::string_view text);

}  // namespace oddswright::services
