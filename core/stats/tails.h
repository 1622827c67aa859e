// Tail areas and quantiles. Boost.Math stays behind this header, as it is slow to compile.

#pragma once

#include <cstdint>

namespace oddswright {

// The chance that a standard normal variable is at most z, and its inverse for a level in (0, 1).
double NormalCdf(double z);
double NormalQuantile(double level);

// The chance that a standard normal variable is at least as far from zero as z.
double TwoSidedNormalTail(double z);

// The quantile of Student's t, for a level in (0, 1) and positive degrees of freedom.
double StudentQuantile(double level, double degrees_of_freedom);

// The chance that Student's t is at least as far from zero as this.
double TwoSidedStudentTail(double t, double degrees_of_freedom);

// The chance that a chi-square variable is at least `statistic`.
double ChiSquareUpperTail(double statistic, double degrees_of_freedom);

// The chances of at least, and at most, `hits` in independent trials that each hit with `chance`.
double BinomialUpperTail(uint64_t hits, uint64_t trials, double chance);
double BinomialLowerTail(uint64_t hits, uint64_t trials, double chance);

// The chance that a Poisson count of this mean is at least `count`, which is positive but need not
// be whole.
double PoissonUpperTail(double count, double mean);

}  // namespace oddswright
