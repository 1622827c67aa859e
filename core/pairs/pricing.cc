#include "core/pairs/pricing.h"

#include <algorithm>
#include <map>
#include <string_view>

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

absl::StatusOr<Pricing> Pricing::Create(PriceSheet sheet, const Rules& rules) {
  if (sheet.price) RETURN_IF_ERROR(CheckAmount("price", *sheet.price));
  RETURN_IF_ERROR(CheckAmount("card_cost", sheet.card_cost));
  RETURN_IF_ERROR(CheckAmount("fixed_cost", sheet.fixed_cost));
  std::map<int, Fraction> costs;
  for (size_t i = 0; i < sheet.prizes.size(); ++i) {
    RETURN_IF_ERROR(Within(Element("prizes", i), AddPrize(sheet.prizes[i], rules, costs)));
  }
  std::vector<Fraction> prize_by_score(rules.PairsInDeck() + 1);
  for (const auto& [from_score, cost] : costs) {
    std::fill(prize_by_score.begin() + from_score, prize_by_score.end(), cost);
  }
  return Pricing(std::move(sheet), std::move(prize_by_score));
}

Fraction Pricing::BreakEvenPrice(const Odds& odds) const {
  Fraction cost = sheet_.fixed_cost + sheet_.card_cost * odds.Cards().Mean();
  const Distribution scores = odds.Scores();
  for (int score = 0; score < scores.size(); ++score) {
    cost += scores.Chance(score) * prize_by_score_[score];
  }
  return cost;
}

std::optional<Profit> Pricing::ProfitAtPrice(const Odds& odds) const {
  if (!sheet_.price) return std::nullopt;
  const auto loses = [&](const Outcome& outcome) { return CostOf(outcome) > *sheet_.price; };
  return Profit{*sheet_.price - BreakEvenPrice(odds), odds.ChanceOf(loses)};
}

Fraction Pricing::CostOf(const Outcome& outcome) const {
  return sheet_.fixed_cost + sheet_.card_cost * outcome.cards + prize_by_score_[outcome.score];
}

}  // namespace oddswright::pairs
