#include "core/bingo/simulation/payout.h"

#include <cmath>
#include <numeric>
#include <optional>

#include "core/math/fraction.h"

namespace oddswright::bingo {
namespace {

template <typename Number>
Number SumOverCalls(const Prize& prize, std::span<const Number> by_call) {
  return std::accumulate(by_call.begin() + prize.first_call(),
                         by_call.begin() + prize.last_call() + 1, Number{0});
}

// Rounding must not leave a sure prize a little unsure, which would give it a z-score.
std::optional<double> ExactChance(const Prize& prize, std::span<const double> chances) {
  if (chances.empty()) return std::nullopt;
  return SumOverCalls(prize, chances) / std::accumulate(chances.begin(), chances.end(), 0.0);
}

Fraction PayoutOn(int call, std::span<const Prize> prizes) {
  Fraction payout = 0;
  for (const Prize& prize : prizes) {
    if (prize.first_call() <= call && call <= prize.last_call()) payout += prize.amount();
  }
  return payout;
}

}  // namespace

Estimate PrizeChance(const Prize& prize, std::span<const Int128> winning_calls,
                     std::span<const double> exact_chances) {
  return ProportionEstimate(SumOverCalls(prize, winning_calls),
                            SumsOfHistogram(winning_calls).trials,
                            ExactChance(prize, exact_chances));
}

Estimate MeanPayout(std::span<const Prize> prizes, std::span<const Int128> winning_calls,
                    std::span<const double> exact_chances) {
  std::optional<double> exact;
  for (const Prize& prize : prizes) {
    if (const std::optional<double> chance = ExactChance(prize, exact_chances)) {
      exact = exact.value_or(0) + NearestDouble(prize.amount()) * *chance;
    }
  }
  const BigInt games = ToBigInt(SumsOfHistogram(winning_calls).trials);
  Fraction mean = 0;
  Fraction mean_square = 0;
  for (int call = 0; call < std::ssize(winning_calls); ++call) {
    if (winning_calls[call] == 0) continue;
    const Fraction chance = Ratio(ToBigInt(winning_calls[call]), games);
    const Fraction payout = PayoutOn(call, prizes);
    mean += chance * payout;
    mean_square += chance * payout * payout;
  }
  const double variance = games < 2 ? 0 : NearestDouble((mean_square - mean * mean) / (games - 1));
  return NormalEstimate(NearestDouble(mean), std::sqrt(variance), exact);
}

}  // namespace oddswright::bingo
