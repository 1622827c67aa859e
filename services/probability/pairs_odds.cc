#include <optional>
#include <span>

#include "base/errors.h"
#include "base/status_macros.h"
#include "core/pairs/game.h"
#include "core/pairs/odds.h"
#include "core/pairs/rule_worth.h"
#include "core/pairs/state_budget.h"
#include "oddswright/v1/pairs_odds.pb.h"
#include "services/convert/pairs.h"
#include "services/convert/repeated.h"
#include "services/convert/values.h"
#include "services/handler/handlers.h"

namespace oddswright::services {
namespace {

using PairsRequest = v1::CalculatePairsOddsRequest;
using PairsResponse = v1::CalculatePairsOddsResponse;
using pairs::Game;
using pairs::Odds;
using pairs::Outcome;
using pairs::Rules;
using pairs::SpecialRule;

absl::Status CheckRuleWorth(const Game& game, const Limits& limits) {
  if (game.ledger().outcome().cards > 0) {
    return InvalidField("", "a rule's worth is that of a whole game; ask without drawn cards");
  }
  for (const SpecialRule rule : pairs::kSpecialRules) {
    RETURN_IF_ERROR(CheckStateBudget(Without(rule, game.rules()), limits.pairs_states));
  }
  return absl::OkStatus();
}

v1::PairsPosition PositionOf(const Game& game, std::span<const pairs::Card> drawn) {
  v1::PairsPosition position;
  position.mutable_drawn()->Add(drawn.begin(), drawn.end());
  position.set_score(game.ledger().outcome().score);
  for (const pairs::Card number : game.Singles()) position.add_tray(number);
  position.set_draws_owed(game.ledger().owed());
  return position;
}

PairsResponse Describe(const Odds& odds, std::span<const double> quantiles) {
  PairsResponse response;
  *response.mutable_score() = ToProto(odds.Scores(), quantiles);
  *response.mutable_cards() = ToProto(odds.Cards(), quantiles);
  response.set_highest_score(odds.Scores().Max());
  *response.mutable_luck_chance() = ToProto(odds.ChanceOf(&Outcome::luck));
  *response.mutable_wish_pair_chance() = ToProto(odds.ChanceOf(&Outcome::wish_pair));
  *response.mutable_bonus_chance() = ToProto(odds.ChanceOf(&Outcome::bonus));
  return response;
}

v1::PairsRuleWorth::Rule NameOf(SpecialRule rule) {
  switch (rule) {
    case SpecialRule::kWish:
      return v1::PairsRuleWorth::RULE_WISH;
    case SpecialRule::kLuckCard:
      return v1::PairsRuleWorth::RULE_LUCK;
    case SpecialRule::kBonus:
      return v1::PairsRuleWorth::RULE_BONUS;
  }
  return v1::PairsRuleWorth::RULE_UNSPECIFIED;
}

v1::PairsRuleWorth WorthOf(SpecialRule rule, const Odds& with, const Odds& without) {
  const Fraction score = without.Scores().Mean();
  const Fraction cards = without.Cards().Mean();
  v1::PairsRuleWorth worth;
  worth.set_rule(NameOf(rule));
  *worth.mutable_mean_score_without() = ToProto(score);
  *worth.mutable_mean_cards_without() = ToProto(cards);
  *worth.mutable_added_score() = ToProto(Fraction(with.Scores().Mean() - score));
  *worth.mutable_added_cards() = ToProto(Fraction(with.Cards().Mean() - cards));
  return worth;
}

v1::PairsProfit ProfitOf(const v1::PairsPricing& resolved, const pairs::Pricing& pricing,
                         const Odds& odds) {
  const Fraction cost = pricing.BreakEvenPrice(odds);
  v1::PairsProfit proto;
  *proto.mutable_pricing() = resolved;
  *proto.mutable_break_even_price() = ToProto(cost);
  if (const std::optional<Fraction>& price = pricing.tariff().sheet().price) {
    *proto.mutable_expected_profit() = ToProto(Fraction(*price - cost));
    *proto.mutable_loss_chance() = ToProto(pricing.LossChance(odds));
  }
  return proto;
}

}  // namespace

absl::StatusOr<PairsResponse> CalculatePairsOdds(const PairsRequest& request,
                                                 const CallContext& context) {
  const std::span drawn = SpanOf(request.drawn());
  const std::span quantiles = SpanOf(request.quantiles());
  ASSIGN_OR_RETURN(const Rules rules, Within("rules", FromProto(request.rules())));
  ASSIGN_OR_RETURN(const Game game, Game::After(rules, "drawn", drawn));
  v1::PairsPricing prices = request.pricing();
  ASSIGN_OR_RETURN(const auto pricing, Within("pricing", Resolve(prices, rules)));
  RETURN_IF_ERROR(CheckQuantileLevels("quantiles", quantiles));
  RETURN_IF_ERROR(Within("rules", CheckStateBudget(rules, context.limits.pairs_states)));
  if (request.include_rule_worth()) {
    RETURN_IF_ERROR(Within("include_rule_worth", CheckRuleWorth(game, context.limits)));
  }

  ASSIGN_OR_RETURN(const Odds odds, Odds::Calculate(game, context.stop));
  PairsResponse response = Describe(odds, quantiles);
  *response.mutable_rules() = ToProto(rules);
  if (!drawn.empty()) *response.mutable_position() = PositionOf(game, drawn);
  if (request.has_pricing()) *response.mutable_profit() = ProfitOf(prices, pricing, odds);
  if (request.include_rule_worth()) {
    for (const SpecialRule rule : pairs::kSpecialRules) {
      ASSIGN_OR_RETURN(const Odds without,
                       Odds::Calculate(Game(Without(rule, rules)), context.stop));
      *response.add_rule_worth() = WorthOf(rule, odds, without);
    }
  }
  return response;
}

}  // namespace oddswright::services
