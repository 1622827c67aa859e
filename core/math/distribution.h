#pragma once

#include <vector>

#include "core/math/fraction.h"

namespace oddswright {

// The exact distribution of a count, such as a winning call or a score: integer weights on the
// values 0, 1, 2 ... over one denominator, reduced only when a figure is asked for.
class Distribution {
 public:
  // weights[v] is proportional to the chance of v. None is negative and at least one is positive.
  explicit Distribution(const std::vector<BigInt>& weights);

  // From the chance of at most v, for each v. The chances never fall, and the last is 1.
  static Distribution FromCumulative(const std::vector<Fraction>& at_most);

  // From the chance of each v, to 128 binary places. They are scaled to sum to 1.
  static Distribution FromChances(const std::vector<double>& chances);

  // The number of values that were given weights, possible or not.
  int size() const { return static_cast<int>(running_.size()); }

  // The least and the greatest possible value.
  int Min() const;
  int Max() const;

  // These take any value, in range or not.
  Fraction Chance(int value) const;
  Fraction AtMost(int value) const;
  Fraction AtLeast(int value) const;

  Fraction Mean() const;
  Fraction Variance() const;
  double StandardDeviation() const;

  // The least possible value v with AtMost(v) >= level, for a level in [0, 1].
  int Quantile(const Fraction& level) const;
  int Median() const { return Quantile(Ratio(1, 2)); }

 private:
  const BigInt& total() const { return running_.back(); }
  BigInt WeightUpTo(int value) const;
  Fraction Moment(int power) const;

  std::vector<BigInt> running_;  // The weight of all values up to each.
};

}  // namespace oddswright
