#include "core/pairs/pricing.h"

#include <algorithm>
#include <map>
#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"
#include "core/math/amount.h"

namespace oddswright::pairs {
namespace {

absl::Status AddPrize(const Prize& prize, const Rules& rules, std::map<int, Fraction>& costs) {
  RETURN_IF_ERROR(CheckRange("from_score", prize.from_score, 0, rules.PairsInDeck()));
  RETURN_IF_ERROR(CheckAmount("cost", prize.cost));
  if (costs.emplace(prize.from_score, prize.cost).second) return absl::OkStatus();
  return InvalidField("from_score", fmt::format("{} has a prize already; a score may have only one",
                                                prize.from_score));
}

}  // namespace

absl::StatusOr<Pricing> Pricing::Create(Tariff tariff, std::span<const Prize> prizes,
                                        const Rules& rules) {
  std::map<int, Fraction> costs;
  for (size_t i = 0; i < prizes.size(); ++i) {
    RETURN_IF_ERROR(Within(Element("prizes", i), AddPrize(prizes[i], rules, costs)));
  }
  std::vector<Fraction> prize_by_score(rules.PairsInDeck() + 1);
  for (const auto& [from_score, cost] : costs) {
    std::fill(prize_by_score.begin() + from_score, prize_by_score.end(), cost);
  }
  return Pricing(std::move(tariff), std::move(prize_by_score));
}

Pricing::Pricing(Tariff tariff, std::vector<Fraction> prize_by_score)
    : tariff_(std::move(tariff)), prize_by_score_(std::move(prize_by_score)) {
  for (const Fraction& prize : prize_by_score_) least_loss_.push_back(tariff_.LeastLoss(prize));
}

Fraction Pricing::BreakEvenPrice(const Odds& odds) const {
  const Distribution scores = odds.Scores();
  Fraction prize;
  for (int score = 0; score < scores.size(); ++score)
    prize += scores.Chance(score) * PrizeFor(score);
  return tariff_.CostOf(odds.Cards().Mean(), prize);
}

Fraction Pricing::LossChance(const Odds& odds) const {
  return odds.ChanceOf([this](const Outcome& outcome) { return Loses(outcome); });
}

}  // namespace oddswright::pairs
