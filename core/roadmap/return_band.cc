#include "core/roadmap/return_band.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace oddswright::roadmap {
namespace {

// Rate k is 2^-k over the first stake's standard deviation, and suits about 16 * 4^k such stakes.
constexpr int kFirstRate = -14;
constexpr int kLastRate = 33;

// Greater stakes than the first need lower rates. They may be 1e21 times as great.
constexpr int kMostDoublings = 70;

// Most goes to the rates for hundreds to hundreds of thousands of hands.
constexpr double WeightOfRate(int k) { return 1 / (16.0 + (k - 4) * (k - 4)); }

constexpr double kAllRateWeights = [] {
  double sum = 0;
  for (int k = kFirstRate; k <= kLastRate + kMostDoublings; ++k) sum += WeightOfRate(k);
  return sum;
}();

// (exp(x) - 1 - x) / x^2, which rises with x.
double Curvature(double x) {
  return std::abs(x) < 1e-4 ? 0.5 + x / 6 + x * x / 24 : (std::expm1(x) - x) / (x * x);
}

}  // namespace

void StakeSums::Add(double stake) {
  if (count++ == 0) first = least = stake;
  sum += stake;
  squares += stake * stake;
  least = std::min(least, stake);
  greatest = std::max(greatest, stake);
}

ReturnBand::ReturnBand(std::vector<Payoff> payoffs, double significance)
    : excesses_(std::move(payoffs)), significance_(significance) {
  for (const Payoff& payoff : excesses_) exact_ += payoff.chance * payoff.net;
  for (Payoff& excess : excesses_) {
    excess.net -= exact_;
    deviation_ += excess.chance * excess.net * excess.net;
  }
  // A bet may always end alike.
  deviation_ = std::max(std::sqrt(deviation_), 1e-9);
}

double ReturnBand::Allowance(const StakeSums& stakes, int side) const {
  const auto count = static_cast<double>(stakes.count);
  double allowance = std::numeric_limits<double>::infinity();
  const int doublings = std::min(std::ilogb(stakes.greatest / stakes.first), kMostDoublings);
  for (int k = kFirstRate + doublings; k <= kLastRate + doublings; ++k) {
    const double rate = std::ldexp(1 / (stakes.first * deviation_), -k);
    // At least the sum, over the hands, of the mean of exp(rate * excess) less 1. With equal stakes
    // it is just that, and so is the logarithm of their product below.
    double growth = 0;
    for (const auto [net, chance] : excesses_) {
      const double x = side * rate * net;
      growth +=
          chance * stakes.squares * x * x * Curvature(x * (x > 0 ? stakes.greatest : stakes.least));
    }
    const double level = significance_ / 2 * WeightOfRate(k) / kAllRateWeights;
    const double edge = (count * std::log1p(growth / count) - std::log(level)) / rate;
    if (edge < allowance) allowance = edge;  // Not if it has overflowed.
  }
  return std::max(allowance, 1e-9 * stakes.sum);  // Room for rounding.
}

}  // namespace oddswright::roadmap
