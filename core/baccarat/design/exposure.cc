#include "core/baccarat/design/exposure.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace oddswright::baccarat {
namespace {

constexpr int kExposedCut = 14;
constexpr double kMeanCardsInHand = 4.939;

// Of a normal variable, the mean of its part above zero.
double MeanAboveZero(double mean, double deviation) {
  if (deviation == 0) return std::max(mean, 0.0);
  const double z = mean / deviation / std::numbers::sqrt2;
  return mean * std::erfc(-z) / 2 + deviation * std::exp(-z * z) / std::sqrt(2 * std::numbers::pi);
}

}  // namespace

CountingExposure ExposureToCounting(const Bet& bet, const RemovalEffects& removal, int cards) {
  const Fraction before = BetSheet(bet, removal.before->line_ways()).ExpectedValue();
  Fraction squares = 0;
  for (const BetSheet& after : removal.after) {
    const Fraction effect = BetSheet(bet, after.line_ways()).ExpectedValue() - before;
    squares += effect * effect;
  }
  CountingExposure exposure{.removal_effect = std::sqrt(NearestDouble(squares / kDeckCards))};
  const double offered = NearestDouble(Ratio(removal.before->deals(), Deals(cards)));
  const double mean = NearestDouble(before);
  for (int hand = 0; cards - hand * kMeanCardsInHand > kExposedCut; ++hand) {
    // The effects of the cards seen are a sample without replacement, magnified as the shoe
    // shrinks.
    const double seen = hand * kMeanCardsInHand;
    const double spread = exposure.removal_effect * std::sqrt((cards - 1) * seen / (cards - seen));
    exposure.units_per_shoe += offered * MeanAboveZero(mean, spread);
  }
  return exposure;
}

}  // namespace oddswright::baccarat
