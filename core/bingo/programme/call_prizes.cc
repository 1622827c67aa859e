#include "core/bingo/programme/call_prizes.h"

#include <algorithm>
#include <numeric>
#include <optional>
#include <string>
#include <vector>

#include "core/bingo/programme/sampled_payout.h"
#include "fmt/core.h"

namespace oddswright::bingo {
namespace {

// Rounding must not leave a sure prize a little unsure, which would give it a z-score.
std::optional<double> ExactChance(const Prize& prize, std::span<const double> chances) {
  if (prize.IsPaidOnAnyCall()) return 1;
  if (chances.empty()) return std::nullopt;
  return prize.SumOverPaidCalls(chances) / std::accumulate(chances.begin(), chances.end(), 0.0);
}

std::string NameByCalls(const Prize& prize, double amount) {
  if (prize.FirstPaidCall() == 1) {
    return fmt::format("the prize of {:.15g} within {} calls", amount, prize.LastPaidCall());
  }
  return fmt::format("the prize of {:.15g} on calls {} to {}", amount, prize.FirstPaidCall(),
                     prize.LastPaidCall());
}

PayoutSums SumsOfWinningCalls(std::span<const Prize> prizes,
                              std::span<const Int128> winning_calls) {
  PayoutSums sums{.trials = SumsOfHistogram(winning_calls).trials};
  for (size_t i = 0; i < prizes.size(); ++i) {
    sums.times.push_back(prizes[i].SumOverPaidCalls(winning_calls));
    for (const Prize& other : prizes.first(i + 1)) {
      Int128& both = sums.trial_products.emplace_back();
      for (int call = other.FirstPaidCall(); call <= other.LastPaidCall(); ++call) {
        if (prizes[i].IsPaidOn(call)) both += winning_calls[call];
      }
    }
  }
  sums.hits = sums.times;
  return sums;
}

}  // namespace

double PrizeChance(const Prize& prize, const RoomOdds& room) {
  if (prize.FirstPaidCall() == 1) return room.won_by[prize.LastPaidCall()];
  return std::min(prize.SumOverPaidCalls(std::span(room.ends_on)), 1.0);
}

Estimate PrizeChance(const Prize& prize, std::span<const Int128> winning_calls,
                     std::span<const double> exact_chances) {
  return ProportionEstimate(prize.SumOverPaidCalls(winning_calls),
                            SumsOfHistogram(winning_calls).trials,
                            ExactChance(prize, exact_chances));
}

Estimate MeanPayout(const Paytable& paytable, std::span<const Int128> winning_calls,
                    std::span<const double> exact_chances) {
  double least = kUnknownError;
  double most = 0;
  for (int call = 1; call < std::ssize(winning_calls); ++call) {
    if (!exact_chances.empty() && exact_chances[call] == 0 && winning_calls[call] == 0) continue;
    const double payout = paytable.PayoutOn(call);
    least = std::min(least, payout);
    most = std::max(most, payout);
  }
  if (least == most) return CertainEstimate(most);
  std::vector<Stake> stakes;
  for (int i = 0; i < std::ssize(paytable.prizes()); ++i) {
    const Prize& prize = paytable.prizes()[i];
    stakes.push_back({NameByCalls(prize, paytable.amount(i)), paytable.exact_amount(i),
                      ExactChance(prize, exact_chances)});
  }
  return Clamped(MeanPayout(stakes, SumsOfWinningCalls(paytable.prizes(), winning_calls)), least,
                 most);
}

}  // namespace oddswright::bingo
