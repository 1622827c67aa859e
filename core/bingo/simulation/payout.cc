#include "core/bingo/simulation/payout.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>
#include <string>
#include <vector>

#include "core/math/fraction.h"
#include "core/stats/rare_prizes.h"
#include "fmt/core.h"

namespace oddswright::bingo {
namespace {

template <typename Number>
Number SumOverCalls(const CallPrize& prize, std::span<const Number> by_call) {
  return std::accumulate(by_call.begin() + prize.first_call(),
                         by_call.begin() + prize.last_call() + 1, Number{0});
}

// Rounding must not leave a sure prize a little unsure, which would give it a z-score.
std::optional<double> ExactChance(const CallPrize& prize, int balls,
                                  std::span<const double> chances) {
  if (prize.first_call() == 1 && prize.last_call() == balls) return 1;
  if (chances.empty()) return std::nullopt;
  return SumOverCalls(prize, chances) / std::accumulate(chances.begin(), chances.end(), 0.0);
}

Fraction PayoutOn(int call, std::span<const CallPrize> prizes) {
  Fraction payout = 0;
  for (const CallPrize& prize : prizes) {
    if (prize.first_call() <= call && call <= prize.last_call()) payout += prize.amount();
  }
  return payout;
}

std::string NameOfPrize(const CallPrize& prize) {
  const double amount = NearestDouble(prize.amount());
  if (prize.first_call() == 1) {
    return fmt::format("the prize of {:.15g} within {} calls", amount, prize.last_call());
  }
  return fmt::format("the prize of {:.15g} on calls {} to {}", amount, prize.first_call(),
                     prize.last_call());
}

int BallsOf(std::span<const Int128> winning_calls) {
  return static_cast<int>(winning_calls.size()) - 1;
}

Estimate SampleMeanPayout(std::span<const CallPrize> prizes, std::span<const Int128> winning_calls,
                          std::optional<double> exact) {
  const Int128 trials = SumsOfHistogram(winning_calls).trials;
  const BigInt games = ToBigInt(trials);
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
  return StudentEstimate(NearestDouble(mean), std::sqrt(variance), trials, exact);
}

}  // namespace

Estimate PrizeChance(const CallPrize& prize, std::span<const Int128> winning_calls,
                     std::span<const double> exact_chances) {
  return ProportionEstimate(SumOverCalls(prize, winning_calls),
                            SumsOfHistogram(winning_calls).trials,
                            ExactChance(prize, BallsOf(winning_calls), exact_chances));
}

Estimate MeanPayout(std::span<const CallPrize> prizes, std::span<const Int128> winning_calls,
                    std::span<const double> exact_chances) {
  std::vector<RarePrize> rare;
  std::optional<double> exact = 0;
  for (const CallPrize& prize : prizes) {
    const std::optional<double> chance = ExactChance(prize, BallsOf(winning_calls), exact_chances);
    const double amount = NearestDouble(prize.amount());
    exact = exact && chance ? std::optional(*exact + amount * *chance) : std::nullopt;
    rare.push_back({NameOfPrize(prize), amount,
                    static_cast<double>(SumOverCalls(prize, winning_calls)), chance});
  }
  double least = kUnknownError;
  double most = 0;
  for (int call = 1; call <= BallsOf(winning_calls); ++call) {
    if (!exact_chances.empty() && exact_chances[call] == 0 && winning_calls[call] == 0) continue;
    const double payout = NearestDouble(PayoutOn(call, prizes));
    least = std::min(least, payout);
    most = std::max(most, payout);
  }
  if (least == most) return CertainEstimate(most);
  const Exposure games = Exposure::OncePerTrial(SumsOfHistogram(winning_calls).trials);
  return Clamped(AllowForPrizes(SampleMeanPayout(prizes, winning_calls, exact), games, rare), least,
                 most);
}

Estimate ReturnToPlayer(const Estimate& payout, int cards, const Fraction& card_price) {
  return Rescaled(payout, ReturnToPlayer(1, cards, card_price));
}

}  // namespace oddswright::bingo
