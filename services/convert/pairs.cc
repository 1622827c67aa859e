#include "services/convert/pairs.h"

#include <optional>
#include <utility>
#include <vector>

#include "base/errors.h"
#include "base/status_macros.h"
#include "services/convert/pricing.h"
#include "services/convert/values.h"

namespace oddswright::services {
namespace {

v1::PairsStep::Event ToProto(pairs::Event event) {
  switch (event) {
    case pairs::Event::kOpening:
      return v1::PairsStep::EVENT_OPENING;
    case pairs::Event::kPair:
      return v1::PairsStep::EVENT_PAIR;
    case pairs::Event::kWishPair:
      return v1::PairsStep::EVENT_WISH_PAIR;
    case pairs::Event::kLuckCard:
      return v1::PairsStep::EVENT_LUCK;
    case pairs::Event::kBonus:
      return v1::PairsStep::EVENT_BONUS;
  }
  return v1::PairsStep::EVENT_UNSPECIFIED;
}

v1::PairsStep ToProto(const pairs::Step& step) {
  v1::PairsStep proto;
  proto.set_event(ToProto(step.event));
  if (step.number) proto.set_number(*step.number);
  proto.set_draws(step.draws);
  proto.mutable_drawn()->Add(step.drawn.begin(), step.drawn.end());
  proto.mutable_tray()->Add(step.tray.begin(), step.tray.end());
  proto.set_score(step.score);
  proto.set_cards_used(step.cards);
  return proto;
}

}  // namespace

absl::StatusOr<pairs::Rules> FromProto(const v1::PairsRules& proto) {
  pairs::RuleSheet sheet;
  if (proto.has_numbers()) sheet.numbers = proto.numbers();
  if (proto.has_copies()) sheet.copies = proto.copies();
  if (proto.has_luck_cards()) sheet.luck_cards = proto.luck_cards();
  if (proto.has_opening()) sheet.opening = proto.opening();
  if (proto.has_pair_draws()) sheet.pair_draws = proto.pair_draws();
  if (proto.has_wish_draws()) sheet.wish_draws = proto.wish_draws();
  if (proto.has_luck_draws()) sheet.luck_draws = proto.luck_draws();
  if (proto.has_bonus_from()) sheet.bonus_from = proto.bonus_from();
  if (proto.has_bonus_draws()) sheet.bonus_draws = proto.bonus_draws();
  if (proto.has_bonus_repeats()) sheet.bonus_repeats = proto.bonus_repeats();
  if (proto.has_wish()) sheet.wish = proto.wish();
  return pairs::Rules::Create(sheet);
}

v1::PairsRules ToProto(const pairs::Rules& rules) {
  v1::PairsRules proto;
  proto.set_numbers(rules.numbers());
  proto.set_copies(rules.copies());
  proto.set_luck_cards(rules.luck_cards());
  proto.set_opening(rules.opening());
  proto.set_pair_draws(rules.pair_draws());
  proto.set_wish_draws(rules.wish_draws());
  proto.set_luck_draws(rules.luck_draws());
  proto.set_bonus_from(rules.bonus_from());
  proto.set_bonus_draws(rules.bonus_draws());
  proto.set_bonus_repeats(rules.bonus_repeats());
  proto.set_wish(rules.wish());
  return proto;
}

absl::StatusOr<pairs::Pricing> Resolve(v1::PairsPricing& proto, const pairs::Rules& rules) {
  RETURN_IF_ERROR(CheckLimit("prizes", proto.prizes_size(), rules.PairsInDeck() + 1, "prizes"));
  if (!proto.has_card_cost()) proto.set_card_cost("0");
  if (!proto.has_fixed_cost()) proto.set_fixed_cost("0");
  const TariffText text{.price = proto.has_price() ? std::optional(proto.price()) : std::nullopt,
                        .item_cost_field = "card_cost",
                        .item_cost = proto.card_cost(),
                        .fixed_cost = proto.fixed_cost()};
  ASSIGN_OR_RETURN(Tariff tariff, FromProto(text));
  std::vector<pairs::Prize> prizes;
  for (const v1::PairsPricing::Prize& prize : proto.prizes()) {
    ASSIGN_OR_RETURN(Fraction cost, Within(Element("prizes", prizes.size()),
                                           AmountFromProto("cost", prize.cost())));
    prizes.push_back({prize.from_score(), std::move(cost)});
  }
  return pairs::Pricing::Create(std::move(tariff), prizes, rules);
}

v1::PairsTrace ToProto(std::span<const pairs::Step> steps, const pairs::Rules& rules) {
  v1::PairsTrace proto;
  *proto.mutable_rules() = ToProto(rules);
  for (const pairs::Step& step : steps) {
    *proto.add_steps() = ToProto(step);
    proto.mutable_drawn()->Add(step.drawn.begin(), step.drawn.end());
    proto.set_score(step.score);
  }
  return proto;
}

}  // namespace oddswright::services
