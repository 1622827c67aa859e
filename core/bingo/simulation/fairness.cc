#include "core/bingo/simulation/fairness.h"

#include <algorithm>
#include <cmath>

#include "core/stats/tails.h"

namespace oddswright::bingo {
namespace {

struct CardFigure {
  int card;
  double value;
  double noise;  // Its sampling variance.
};

double Square(double x) { return x * x; }

// A figure that came out alike in every game has no error of its own, and adds no noise.
double NoiseOf(double standard_error) {
  return std::isfinite(standard_error) ? Square(standard_error) : 0;
}

Estimate SquareRoot(const Estimate& variance) {
  const auto root = [](double x) { return std::sqrt(std::max(x, 0.0)); };
  Estimate deviation{.value = root(variance.value)};
  if (!std::isfinite(variance.standard_error)) return deviation;
  deviation.low = root(variance.low);
  deviation.high = root(variance.high);
  if (deviation.low > 0) deviation.standard_error = variance.standard_error / (2 * deviation.value);
  return deviation;
}

// Noise that all the cards share moves their mean and not their spread, so `noise_of_mean` is left
// out. Without it the cards' errors are taken as independent.
Spread SpreadOf(std::span<const CardFigure> figures, std::optional<double> noise_of_mean,
                bool testable) {
  const auto cards = static_cast<double>(figures.size());
  const auto mean_of = [&](const auto& term) {
    double sum = 0;
    for (const CardFigure& figure : figures) sum += term(figure);
    return sum / cards;
  };
  const auto by_value = [](const CardFigure& a, const CardFigure& b) { return a.value < b.value; };
  const CardFigure& lowest = *std::min_element(figures.begin(), figures.end(), by_value);
  const CardFigure& highest = *std::max_element(figures.begin(), figures.end(), by_value);

  // Measured from the lowest, so that equal figures have a variance of exactly zero.
  const double mean =
      lowest.value + mean_of([&](const CardFigure& f) { return f.value - lowest.value; });
  const double observed = mean_of([&](const CardFigure& f) { return Square(f.value - mean); });
  const double own_noise = mean_of([](const CardFigure& f) { return f.noise; });
  const double noise = std::max(own_noise - noise_of_mean.value_or(own_noise / cards), 0.0);
  const double real = observed - noise;
  const double error = std::sqrt((4 * std::max(real, 0.0) + 2 * noise) * noise / (cards - 1));

  Spread spread{mean, lowest.value, highest.value, lowest.card, highest.card, observed, noise};
  spread.real_variance = NormalEstimate(real, testable ? error : kUnknownError);
  spread.real_deviation = SquareRoot(spread.real_variance);
  if (testable && noise > 0) {
    spread.p_value = ChiSquareUpperTail((cards - 1) * observed / noise, cards - 1);
  } else if (testable) {
    spread.p_value = observed > 0 ? 0 : 1;
  }
  return spread;
}

}  // namespace

Fairness JudgeFairness(std::span<const Standing> cards, std::span<const Int128> winner_counts) {
  std::vector<CardFigure> rates;
  std::vector<CardFigure> shares;
  std::vector<CardFigure> calls;
  for (int card = 0; card < std::ssize(cards); ++card) {
    const auto figure = [&](const Estimate& e) {
      return CardFigure{card, e.value, NoiseOf(e.standard_error)};
    };
    rates.push_back(figure(cards[card].win_rate));
    shares.push_back({card, cards[card].prize_share.value, NoiseOf(cards[card].share_error)});
    if (cards[card].wins >= 2) calls.push_back(figure(*cards[card].mean_winning_call));
  }
  const MeanSums winners = SumsOfHistogram(winner_counts);
  const bool testable = winners.trials >= Fairness::kLeastWinsPerCard &&
                        winners.x >= Int128{Fairness::kLeastWinsPerCard} * std::ssize(cards);
  const double mean_rate_noise =
      NoiseOf(MeanEstimate(winners).standard_error) / Square(static_cast<double>(cards.size()));

  Fairness fairness{.win_rate = SpreadOf(rates, mean_rate_noise, testable),
                    .prize_share = SpreadOf(shares, 0.0, testable)};
  if (calls.size() >= 2) fairness.mean_winning_call = SpreadOf(calls, std::nullopt, testable);
  if (const std::optional<double> p_value = fairness.prize_share.p_value) {
    fairness.verdict = *p_value < Fairness::kSignificance ? FairnessVerdict::kUnequal
                                                          : FairnessVerdict::kNoDifferenceFound;
  }
  return fairness;
}

}  // namespace oddswright::bingo
