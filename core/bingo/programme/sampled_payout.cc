#include "core/bingo/programme/sampled_payout.h"

#include <algorithm>
#include <cmath>

#include "core/stats/rare_prizes.h"

namespace oddswright::bingo {
namespace {

Fraction TotalPaid(std::span<const Stake> stakes, const PayoutSums& sums) {
  Fraction total = 0;
  for (size_t i = 0; i < stakes.size(); ++i) total += stakes[i].amount * ToBigInt(sums.times[i]);
  return total;
}

// The variance of the mean payout, if `count` trials or games with these products are independent.
double VarianceOfMeanPayout(std::span<const Stake> stakes, const PayoutSums& sums,
                            std::span<const Int128> products, Int128 count, int games_in_each) {
  if (count < 2) return 0;
  Fraction squares = 0;
  for (size_t i = 0; i < stakes.size(); ++i) {
    Fraction row = stakes[i].amount * ToBigInt(products[ProductIndex(i, i)]);
    for (size_t j = 0; j < i; ++j) {
      row += 2 * stakes[j].amount * ToBigInt(products[ProductIndex(i, j)]);
    }
    squares += stakes[i].amount * row;
  }
  const BigInt n = ToBigInt(count);
  const Fraction total = TotalPaid(stakes, sums);
  const Fraction variance = (squares - total * total / n) / (n - 1) / games_in_each / games_in_each;
  return std::max(0.0, NearestDouble(variance / n));
}

// The fourth root of the fourth central moment of a prize's times.
double FourthNorm(size_t prize, const PayoutSums& sums) {
  const auto mean_of = [&](Int128 sum) { return Ratio(ToBigInt(sum), ToBigInt(sums.games())); };
  const Fraction mean = mean_of(sums.times[prize]);
  const Fraction moment =
      mean_of(sums.fourth_powers[prize]) - 4 * mean * mean_of(sums.cubes[prize]) +
      3 * mean * mean * (2 * mean_of(sums.game_products[ProductIndex(prize, prize)]) - mean * mean);
  return std::pow(std::max(0.0, NearestDouble(moment)), 0.25);
}

}  // namespace

Estimate MeanPayout(std::span<const Stake> stakes, const PayoutSums& sums) {
  std::vector<RarePrize> fixed;
  std::vector<RarePrize> varying;
  std::optional<double> exact = 0;
  for (size_t i = 0; i < stakes.size(); ++i) {
    const Stake& stake = stakes[i];
    const double amount = NearestDouble(stake.amount);
    const auto hits = static_cast<double>(sums.hits[i]);
    if (!stake.exact_rate) exact.reset();
    if (exact) *exact += amount * *stake.exact_rate;
    if (!stake.for_each_card) {
      fixed.push_back({stake.name, amount, hits, stake.exact_rate});
    } else if (stake.exact_rate != 0.0) {
      const double cards = std::max(1.0, static_cast<double>(sums.times[i]) / std::max(hits, 1.0));
      varying.push_back({stake.name, amount * cards, hits});
    }
  }
  const double mean =
      sums.trials == 0 ? 0 : NearestDouble(TotalPaid(stakes, sums) / ToBigInt(sums.games()));
  const double variance =
      VarianceOfMeanPayout(stakes, sums, sums.trial_products, sums.trials, sums.trial_games);
  const auto games = static_cast<double>(sums.games());
  const Exposure exposure{static_cast<double>(sums.trials), games, games};
  const Estimate sample = StudentEstimate(mean, std::sqrt(variance), sums.trials, exact);
  return AllowForPrizes(WithholdForPrizes(sample, exposure, varying), exposure, fixed);
}

// Minkowski's inequality bounds the payout's fourth moment by those of its prizes. The games of a
// trial are taken to be as much alike in their squares as in their payouts.
Estimate PayoutVariance(std::span<const Stake> stakes, const PayoutSums& sums) {
  const auto games = static_cast<double>(sums.games());
  const double variance =
      games * VarianceOfMeanPayout(stakes, sums, sums.game_products, sums.games(), 1);
  const Estimate mean = MeanPayout(stakes, sums);
  if (mean.shortfall) return WithShortfall({.value = variance}, *mean.shortfall);
  if (variance == 0 || sums.trials < 2) return {.value = variance};
  double norm = 0;
  for (size_t i = 0; i < stakes.size(); ++i) {
    norm += NearestDouble(stakes[i].amount) * FourthNorm(i, sums);
  }
  const double independent_games = std::min(games, variance / std::pow(mean.standard_error, 2));
  const double squares = std::max(0.0, std::pow(norm, 4) - variance * variance) +
                         2 * variance * variance / independent_games;
  return StudentEstimate(variance, std::sqrt(squares / independent_games), sums.trials);
}

}  // namespace oddswright::bingo
