#include <gtest/gtest.h>

#include <string>

#include "oddswright/v1/pairs_odds.pb.h"
#include "services/handler/handlers.h"
#include "tests/support/matchers.h"
#include "tests/support/protos.h"

namespace oddswright::services {
namespace {

using test::EqualsProto;
using test::FractionText;
using test::IsInvalid;
using test::Must;
using test::Proto;

absl::StatusOr<v1::CalculatePairsOddsResponse> PairsOdds(const std::string& request,
                                                         const Limits& limits = {}) {
  return CalculatePairsOdds(Proto<v1::CalculatePairsOddsRequest>(request), {.limits = limits});
}

TEST(CalculatePairsOdds, AnswersAnEmptyRequestWithTheUsualGame) {
  const auto odds = Must(PairsOdds(""));
  EXPECT_THAT(odds.rules(), EqualsProto(Proto<v1::PairsRules>(R"(
    numbers: 9 copies: 5 luck_cards: 1 opening: 9 pair_draws: 1 wish_draws: 3 luck_draws: 3
    bonus_from: 5 bonus_draws: 1 bonus_repeats: false wish: 1)")));
  EXPECT_EQ(FractionText(odds.score().mean()),
            "22317558082612348701996701/3586945736206199168477676");
  EXPECT_NEAR(odds.cards().mean().value(), 18.1171, 5e-5);
  EXPECT_EQ(odds.highest_score(), 15);
  EXPECT_EQ(FractionText(odds.bonus_chance()), FractionText(odds.score().points(5).at_least()));
  EXPECT_FALSE(odds.has_position() || odds.has_profit() || odds.rule_worth_size() > 0);
}

TEST(CalculatePairsOdds, TakesEveryRule) {
  const std::string rules = R"(
    numbers: 10 copies: 2 luck_cards: 3 opening: 4 pair_draws: 0 wish_draws: 5 luck_draws: 6
    bonus_from: 7 bonus_draws: 8 bonus_repeats: true wish: 9)";
  EXPECT_THAT(Must(PairsOdds("rules {" + rules + "}")).rules(),
              EqualsProto(Proto<v1::PairsRules>(rules)));
}

// Two cards from 1, 1, 2, 2 and luck, and nothing draws more: of ten hands, four hold the luck card
// and one each pair.
TEST(CalculatePairsOdds, GivesTheChancesOfEachEvent) {
  const auto odds = Must(PairsOdds(R"(
    rules { numbers: 2 copies: 2 opening: 2 pair_draws: 0 wish_draws: 0 luck_draws: 0 }
    quantiles: [0.8, 0.81])"));
  EXPECT_EQ(FractionText(odds.luck_chance()), "2/5");
  EXPECT_EQ(FractionText(odds.wish_pair_chance()), "1/10");
  EXPECT_EQ(FractionText(odds.bonus_chance()), "0");
  EXPECT_EQ(odds.score().quantiles(0).value(), 0);
  EXPECT_EQ(odds.score().quantiles(1).value(), 1);
}

TEST(CalculatePairsOdds, SaysWhatEachRuleIsWorth) {
  const auto worth = Must(PairsOdds("include_rule_worth: true")).rule_worth();
  ASSERT_EQ(worth.size(), 3);
  EXPECT_EQ(worth[0].rule(), v1::PairsRuleWorth::RULE_WISH);
  EXPECT_NEAR(worth[0].mean_score_without().value(), 4.8976, 5e-5);
  EXPECT_EQ(worth[1].rule(), v1::PairsRuleWorth::RULE_LUCK);
  EXPECT_NEAR(worth[1].mean_score_without().value(), 4.8414, 5e-5);
  EXPECT_EQ(worth[2].rule(), v1::PairsRuleWorth::RULE_BONUS);
  EXPECT_NEAR(worth[2].added_score().value(), 6.2219 - 5.5800, 1e-4);
  EXPECT_NEAR(worth[2].mean_cards_without().value() + worth[2].added_cards().value(), 18.1171,
              5e-5);
}

// One card is owed. Of the 37 left, the five nines and the three twos end the game; the luck card's
// three draws cannot all miss.
TEST(CalculatePairsOdds, GoesOnFromAGameInProgress) {
  const auto odds = Must(PairsOdds("drawn: [2, 2, 1, 3, 4, 5, 6, 7, 8]"));
  EXPECT_THAT(odds.position(), EqualsProto(Proto<v1::PairsPosition>(R"(
    drawn: [2, 2, 1, 3, 4, 5, 6, 7, 8] score: 1 tray: [1, 3, 4, 5, 6, 7, 8] draws_owed: 1)")));
  EXPECT_EQ(odds.score().points(0).value(), 1);
  EXPECT_EQ(FractionText(odds.score().points(0).chance()), "8/37");
}

TEST(CalculatePairsOdds, PricesAGame) {
  // The game is over at nine cards and no pair, so its cost is certain.
  const std::string over = "drawn: [1, 2, 3, 4, 5, 6, 7, 8, 9] ";
  const auto profit =
      Must(PairsOdds(over + R"(pricing { price: "3" card_cost: "0.30" fixed_cost: "1/3"
      prizes { from_score: 0 cost: "1" } prizes { from_score: 1 cost: "50" } })"))
          .profit();
  EXPECT_EQ(FractionText(profit.break_even_price()), "121/30");
  EXPECT_EQ(FractionText(profit.expected_profit()), "-31/30");
  EXPECT_EQ(FractionText(profit.loss_chance()), "1");

  const auto unpriced = Must(PairsOdds(over + "pricing { card_cost: '2' }")).profit();
  EXPECT_EQ(FractionText(unpriced.break_even_price()), "18");
  EXPECT_EQ(unpriced.pricing().fixed_cost(), "0");
  EXPECT_FALSE(unpriced.has_expected_profit() || unpriced.has_loss_chance());
}

TEST(CalculatePairsOdds, AdmitsThirteenNumbersOfSixCopiesHoweverLongTheGame) {
  // Every game runs through the deck.
  const auto odds = Must(PairsOdds("rules { numbers: 13 copies: 6 opening: 79 }"));
  EXPECT_EQ(FractionText(odds.score().mean()), "39");
}

TEST(CalculatePairsOdds, PointsToSimulationBeyondItsBudget) {
  EXPECT_THAT(PairsOdds("rules { numbers: 30 copies: 30 opening: 60 }"),
              IsInvalid("rules", "simulate these rules instead"));
  EXPECT_THAT(PairsOdds("", {.pairs_states = 1000}), IsInvalid("rules", "the limit is 1000"));
}

TEST(CalculatePairsOdds, NamesTheFieldAtFault) {
  EXPECT_THAT(PairsOdds("rules { opening: 47 }"), IsInvalid("rules.opening", "1 to 46"));
  EXPECT_THAT(PairsOdds("rules { wish: 10 }"), IsInvalid("rules.wish", "1 to 9"));
  EXPECT_THAT(PairsOdds("drawn: [1, -1]"), IsInvalid("drawn[1]", "-1 is not in the deck"));
  EXPECT_THAT(PairsOdds("quantiles: nan"), IsInvalid("quantiles[0]", "0 to 1"));
  EXPECT_THAT(PairsOdds("pricing { price: '1/0' }"), IsInvalid("pricing.price", "not a number"));
  EXPECT_THAT(PairsOdds("pricing { prizes {} }"),
              IsInvalid("pricing.prizes[0].cost", "not a number"));
  EXPECT_THAT(PairsOdds("drawn: 1 include_rule_worth: true"),
              IsInvalid("include_rule_worth", "a whole game"));
}

}  // namespace
}  // namespace oddswright::services
