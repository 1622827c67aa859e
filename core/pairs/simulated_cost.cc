#include "core/pairs/simulated_cost.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/stats/rare_prizes.h"
#include "fmt/core.h"

namespace oddswright::pairs {
namespace {

// A prize for each run of scores that wins the same.
std::vector<RarePrize> PrizesWon(const Pricing& pricing, std::span<const Int128> by_score,
                                 std::span<const double> score_chances) {
  std::vector<RarePrize> prizes;
  for (int score = 0; score < std::ssize(by_score); ++score) {
    const Fraction& cost = pricing.PrizeFor(score);
    if (cost == 0) continue;
    if (score == 0 || cost != pricing.PrizeFor(score - 1)) {
      prizes.push_back(
          {fmt::format("the prize from a score of {}", score), NearestDouble(cost), 0});
    }
    RarePrize& prize = prizes.back();
    prize.hits = prize.hits.value_or(0) + static_cast<double>(by_score[score]);
    if (score_chances.empty()) continue;
    prize.chance =
        prize.chance.value_or(0) + (score < std::ssize(score_chances) ? score_chances[score] : 0);
  }
  return prizes;
}

}  // namespace

Estimate MeanCost(const GameExperiment& games, const Tally& tally,
                  std::span<const double> score_chances, std::optional<double> exact) {
  const Pricing& pricing = games.pricing().value();
  const Tariff& tariff = pricing.tariff();
  const Fraction& card_cost = tariff.sheet().item_cost;
  const std::span<const Int128> by_score = tally[games.slots().by_score];
  const std::span<const Int128> by_cards = tally[games.slots().by_cards];
  const std::vector<RarePrize> prizes = PrizesWon(pricing, by_score, score_chances);
  if (prizes.empty() && card_cost == 0) return tariff.CostOf(Estimate());
  if (tally.trials() == 0) return {.exact = exact};

  // The sums of a game's cost, less the fixed cost, and of its square.
  const MeanSums cards = SumsOfHistogram(by_cards);
  Fraction sum = card_cost * ToBigInt(cards.x);
  Fraction squares = card_cost * card_cost * ToBigInt(cards.xx);
  for (int score = 0; score < std::ssize(by_score); ++score) {
    const Fraction& prize = pricing.PrizeFor(score);
    const Fraction won = prize * ToBigInt(by_score[score]);
    sum += won;
    squares += prize * (won + 2 * card_cost * ToBigInt(tally[games.slots().cards_by_score][score]));
  }
  const BigInt trials = ToBigInt(tally.trials());
  const Fraction mean = sum / trials;
  const double variance =
      trials < 2 ? 0 : NearestDouble((squares - sum * mean) / (trials - 1) / trials);
  const Estimate plain = StudentEstimate(NearestDouble(tariff.sheet().fixed_cost + mean),
                                         std::sqrt(variance), tally.trials(), exact);
  const Estimate cost = AllowForPrizes(plain, Exposure::OncePerTrial(tally.trials()), prizes);
  const auto count = [](size_t drawn) { return static_cast<double>(drawn); };
  return Clamped(
      card_cost == 0 ? cost : WithholdIfSkewed(cost, by_cards, count, "a game of {} cards"),
      NearestDouble(tariff.sheet().fixed_cost));
}

}  // namespace oddswright::pairs
