// Estimates that are made of others.

#pragma once

#include <optional>

#include "core/stats/estimate.h"

namespace oddswright::bingo {

// Fewer do not show how much rooms differ.
inline constexpr int kFewestRooms = 10;

// The share of some plays that are of a kind. Its interval covers both Wilson's, which holds
// however rare the kind, and the one from the trials' totals, which allows for the plays of a room
// being alike.
Estimate ShareOfPlays(const RatioSums& sums, std::optional<double> exact);

// With an interval that was found some other way.
Estimate Between(double low, double value, double high, std::optional<double> exact);

// Errors that may be linked are taken at their worst.
enum class Errors { kIndependent, kLinked };
Estimate Sum(const Estimate& a, const Estimate& b, Errors errors);

// The square root of a variance.
Estimate Deviation(const Estimate& variance, std::optional<double> exact);

}  // namespace oddswright::bingo
