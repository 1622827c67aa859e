#include "core/math/distribution.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace oddswright {

Distribution::Distribution(const std::vector<BigInt>& weights) {
  BigInt sum = 0;
  for (const BigInt& weight : weights) running_.push_back(sum += weight);
  if (sum <= 0) throw std::domain_error("a distribution with no possible value");
}

Distribution Distribution::FromCumulative(const std::vector<Fraction>& at_most) {
  BigInt denominator = 1;
  for (const Fraction& chance : at_most) denominator = lcm(denominator, chance.get_den());
  std::vector<BigInt> weights;
  BigInt before = 0;
  for (const Fraction& chance : at_most) {
    const BigInt running = chance.get_num() * (denominator / chance.get_den());
    weights.emplace_back(running - before);
    before = running;
  }
  return Distribution(weights);
}

Distribution Distribution::FromChances(const std::vector<double>& chances) {
  std::vector<BigInt> weights;
  weights.reserve(chances.size());
  for (const double chance : chances) weights.emplace_back(std::ldexp(chance, 128));
  return Distribution(weights);
}

int Distribution::Min() const { return Quantile(0); }

int Distribution::Max() const { return Quantile(1); }

Fraction Distribution::Chance(int value) const {
  return Ratio(WeightUpTo(value) - WeightUpTo(value - 1), total());
}

Fraction Distribution::AtMost(int value) const { return Ratio(WeightUpTo(value), total()); }

Fraction Distribution::AtLeast(int value) const { return 1 - AtMost(value - 1); }

Fraction Distribution::Mean() const { return Moment(1); }

Fraction Distribution::Variance() const {
  const Fraction mean = Mean();
  return Moment(2) - mean * mean;
}

double Distribution::StandardDeviation() const { return std::sqrt(NearestDouble(Variance())); }

int Distribution::Quantile(const Fraction& level) const {
  const Fraction needed = level * total();
  const auto reached =
      std::partition_point(running_.begin(), running_.end() - 1,
                           [&](const BigInt& running) { return running == 0 || running < needed; });
  return static_cast<int>(reached - running_.begin());
}

BigInt Distribution::WeightUpTo(int value) const {
  if (value < 0) return 0;
  return running_[std::min(value, size() - 1)];
}

Fraction Distribution::Moment(int power) const {
  BigInt sum = 0;
  BigInt term;
  for (int value = 1; value < size(); ++value) {
    mpz_ui_pow_ui(term.get_mpz_t(), value, power);
    sum += term * (running_[value] - running_[value - 1]);
  }
  return Ratio(sum, total());
}

}  // namespace oddswright
