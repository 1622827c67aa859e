#include "core/pairs/odds.h"

#include <gtest/gtest.h>

#include <array>
#include <map>
#include <stop_token>
#include <string>

#include "core/pairs/pricing.h"
#include "core/pairs/rule_worth.h"
#include "core/pairs/state_budget.h"
#include "tests/core/pairs/written_rules.h"
#include "tests/support/matchers.h"
#include "tests/support/reference.h"

namespace oddswright::pairs {
namespace {

using test::IsInvalid;
using test::Must;

Rules ValidRules(const RuleSheet& sheet) { return Must(Rules::Create(sheet)); }
Odds OddsOf(const Rules& rules) { return Must(Odds::Calculate(Game(rules))); }

TEST(Odds, GiveEveryFractionOfTheReference) {
  const std::map<std::string, RuleSheet> sheets = {{"default", {}},
                                                   {"bonus repeats", {.bonus_repeats = true}},
                                                   {"luck draws 4", {.luck_draws = 4}},
                                                   {"opening 40", {.opening = 40}}};
  nlohmann::json reference = test::Reference("pairs-computed");
  reference.erase("about");
  ASSERT_EQ(reference.size(), sheets.size());
  for (const auto& [name, sheet] : sheets) {
    const Distribution scores = OddsOf(ValidRules(sheet)).Scores();
    nlohmann::json ours = {{"mean", scores.Mean().get_str()}};
    for (int score = scores.Min(); score <= scores.Max(); ++score) {
      ours["scores"][std::to_string(score)] = scores.Chance(score).get_str();
    }
    EXPECT_EQ(ours, reference[name]) << name;
  }
}

TEST(Odds, GiveTheKnownMeansWithAndWithoutEachRule) {
  const Rules usual = ValidRules({});
  const auto mean_score_without = [&](SpecialRule rule) {
    return NearestDouble(OddsOf(Without(rule, usual)).Scores().Mean());
  };
  EXPECT_NEAR(NearestDouble(OddsOf(usual).Cards().Mean()), 18.1171, 5e-5);
  EXPECT_NEAR(mean_score_without(SpecialRule::kBonus), 5.5800, 5e-5);
  EXPECT_NEAR(mean_score_without(SpecialRule::kWish), 4.8976, 5e-5);
  EXPECT_NEAR(mean_score_without(SpecialRule::kLuckCard), 4.8414, 5e-5);
}

TEST(Odds, DoNotDependOnTheWishNumber) {
  EXPECT_EQ(OddsOf(ValidRules({.wish = 7})).Scores().Mean(),
            OddsOf(ValidRules({})).Scores().Mean());
}

TEST(Odds, StopWhenAsked) {
  std::stop_source source;
  source.request_stop();
  EXPECT_THAT(Odds::Calculate(Game(ValidRules({})), source.get_token()),
              test::HasCode(absl::StatusCode::kCancelled));
}

TEST(StateBudget, IsCloseToTheWorkDone) {
  const Rules usual = ValidRules({});
  EXPECT_LT(MostStates(usual), 3 * OddsOf(usual).states());
}

TEST(StateBudget, AdmitsRulesUpToItAndNoFurther) {
  const Rules usual = ValidRules({});
  const auto states = static_cast<int64_t>(MostStates(usual));
  EXPECT_TRUE(CheckStateBudget(usual, states).ok());
  EXPECT_THAT(CheckStateBudget(usual, states - 1), IsInvalid("", "simulate these rules"));
}

TEST(Pricing, EqualsBruteForceOverEveryDeckOrder) {
  const RuleSheet sheet{.numbers = 3, .copies = 3, .opening = 3, .bonus_from = 1};
  const Rules rules = ValidRules(sheet);
  // The price is just what a game of seven cards and two pairs costs, which is no loss.
  const Tariff tariff = Must(Tariff::Create(
      {.price = Ratio(19, 4), .item_cost = Ratio(1, 4), .fixed_cost = 1}, "card_cost"));
  const Pricing pricing = Must(Pricing::Create(tariff, std::vector<Prize>{{3, 7}, {2, 2}}, rules));
  int64_t orders = 0;
  int64_t quarters = 0;
  int64_t losses = 0;
  for (const auto& [outcome, count] : PlayEveryOrder(sheet)) {
    const int cost = 4 + outcome.cards + std::array{0, 0, 8, 28}[outcome.score];
    orders += count;
    quarters += count * cost;
    losses += cost > 19 ? count : 0;
  }
  const Odds odds = OddsOf(rules);
  EXPECT_EQ(pricing.BreakEvenPrice(odds), Ratio(quarters, 4 * orders));
  EXPECT_EQ(pricing.LossChance(odds), Ratio(losses, orders));
}

TEST(Pricing, RefusesWhatCannotBeMeant) {
  const auto with = [](const std::vector<Prize>& prizes) {
    return Pricing::Create(Must(Tariff::Create({}, "card_cost")), prizes, ValidRules({}));
  };
  EXPECT_THAT(with({{19, 1}}), IsInvalid("prizes[0].from_score", "0 to 18"));
  EXPECT_THAT(with({{9, 1}, {9, 2}}), IsInvalid("prizes[1].from_score", "9 has a prize already"));
}

TEST(Rules, RefuseWhatCannotBePlayed) {
  EXPECT_THAT(Rules::Create({.opening = 47}),
              IsInvalid("opening", "1 to 46, the size of the deck"));
  EXPECT_THAT(Rules::Create({.opening = 0}), IsInvalid("opening", "0 is out of range"));
  EXPECT_THAT(Rules::Create({.wish = 10}), IsInvalid("wish", "1 to 9"));
  EXPECT_THAT(Rules::Create({.wish = kLuck}), IsInvalid("wish", "1 to 9"));
  EXPECT_THAT(Rules::Create({.numbers = INT32_MAX}), IsInvalid("numbers", "1 to 100"));
  EXPECT_THAT(Rules::Create({.copies = 0}), IsInvalid("copies", "1 to 100"));
  EXPECT_THAT(Rules::Create({.numbers = 100, .copies = 20}), IsInvalid("copies", "2001 cards"));
  EXPECT_THAT(Rules::Create({.luck_draws = -1}), IsInvalid("luck_draws", "-1"));
}

}  // namespace
}  // namespace oddswright::pairs
