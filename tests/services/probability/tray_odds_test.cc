#include <gtest/gtest.h>

#include <cmath>
#include <string>

#include "oddswright/v1/tray_odds.pb.h"
#include "services/handler/handlers.h"
#include "tests/support/matchers.h"
#include "tests/support/protos.h"

namespace oddswright::services {
namespace {

using test::EqualsProto;
using test::IsInvalid;
using test::Must;
using test::Proto;

absl::StatusOr<v1::CalculateTrayOddsResponse> TrayOdds(const std::string& request,
                                                       const Limits& limits = {}) {
  return CalculateTrayOdds(Proto<v1::CalculateTrayOddsRequest>(request), {.limits = limits});
}

// The reference's "no-lines".
constexpr char kNoLines[] = "rules { line: 0 wish_paid: WISH_PAID_AFTER_DEAL } ";

TEST(CalculateTrayOdds, FillsInTheRulesAndBoundsWhatItLeavesOut) {
  const auto odds = Must(TrayOdds("rules { line: 0 weights: ['1', '2', '50%'] wish: 0 }"));
  EXPECT_THAT(odds.rules(), EqualsProto(Proto<v1::TrayRules>(R"(
    colours: 3 bags: 10 pair: 1 line: 0 family: 5 clear: 5 wish: 0 wish_paid: WISH_PAID_AT_ONCE
    hidden: 2 hidden_chance: "0" weights: ["1", "2", "50%"])")));
  EXPECT_GT(odds.left_out(), 0);
  EXPECT_LE(odds.left_out(), 1e-9);
  EXPECT_FALSE(odds.bundles(0).has_profit());
}

TEST(CalculateTrayOdds, PricesEachBundleAsItWouldAlone) {
  const std::string costs = "bag_cost: '1.5' fixed_cost: '2' ";
  const auto several = Must(TrayOdds(kNoLines + ("pricing {" + costs) +
                                     "} bundles { bags: 5 } bundles { bags: 10 price: '45.5' }"));
  const auto alone = Must(TrayOdds(kNoLines + ("pricing {" + costs) + "price: '45.5' }"));
  EXPECT_THAT(several.bundles(1), EqualsProto(alone.bundles(0)));
  EXPECT_FALSE(several.bundles(0).profit().has_loss_chance());

  // 29 bags cost just the price, and 30 or more lose.
  const v1::TrayProfit& profit = alone.bundles(0).profit();
  EXPECT_NEAR(profit.break_even_price(), 2 + 1.5 * 19.3833222, 1e-6);
  EXPECT_NEAR(profit.expected_profit(), 45.5 - 2 - 1.5 * 19.3833222, 1e-6);
  EXPECT_NEAR(profit.loss_chance(), 0.022140979, 1e-9);
  double costs_of_rules = 0;
  for (const v1::TrayEventOdds& event : alone.bundles(0).events()) costs_of_rules += event.cost();
  EXPECT_NEAR(costs_of_rules, 1.5 * 9.3833222, 1e-6);
}

TEST(CalculateTrayOdds, StocksForOneOrderItsQuantileAndForManyNearlyByTheNormalCurve) {
  const auto one = Must(TrayOdds(kNoLines + std::string("quantiles: 0.99 stream { orders: 1 }")));
  EXPECT_EQ(one.bundles(0).stock().bags(), one.bundles(0).received().quantiles(0).value());
  const auto many =
      Must(TrayOdds(kNoLines + std::string("stream { orders: 10000 confidence: 0.975 }")));
  EXPECT_NEAR(static_cast<double>(many.bundles(0).stock().bags()),
              193'833.222 + 1.959964 * std::sqrt(164'431.9), 5);
}

TEST(CalculateTrayOdds, GivesTheMeanWithoutEachRule) {
  const auto odds =
      Must(TrayOdds("rules { colours: 10 line: 0 family: 0 clear: 7 } include_rule_worth: true"));
  const auto& events = odds.bundles(0).events();
  ASSERT_EQ(events.size(), 4);
  EXPECT_EQ(events[1].event(), v1::TRAY_EVENT_FAMILY);
  EXPECT_FALSE(events[1].has_mean_without());
  EXPECT_EQ(events[3].event(), v1::TRAY_EVENT_CLEAR);
  EXPECT_NEAR(events[3].mean_without(), 18.1154182, 1e-7);
}

TEST(CalculateTrayOdds, WarnsOfRulesThatAreNearlyEndless) {
  EXPECT_EQ(Must(TrayOdds(kNoLines)).growth().warning(), "");
  EXPECT_THAT(
      Must(TrayOdds("rules { colours: 5 line: 0 clear: 0 wish: 2 bags: 1 }")).growth().warning(),
      testing::HasSubstr("earn 0.900 bags"));
}

TEST(CalculateTrayOdds, NamesTheFieldAtFault) {
  EXPECT_THAT(TrayOdds("rules { line: 0 pair: 2 }"), IsInvalid("rules", "need not end"));
  EXPECT_THAT(TrayOdds(kNoLines, {.tray_steps = 1000}), IsInvalid("rules", "simulate them"));
  EXPECT_THAT(TrayOdds("rules { box: 5 }"), IsInvalid("rules.box", "simulate"));
  EXPECT_THAT(TrayOdds("rules { hidden_chance: '1/0' }"), IsInvalid("rules.hidden_chance", "1/0"));
  EXPECT_THAT(TrayOdds("rules { weights: ['1', 'x'] }"), IsInvalid("rules.weights[1]", "\"x\""));
  EXPECT_THAT(TrayOdds("pricing { bag_cost: '-1' }"), IsInvalid("pricing.bag_cost", "-1"));
  EXPECT_THAT(TrayOdds("bundles { bags: 0 }"), IsInvalid("bundles[0].bags", "1 to 1000"));
  EXPECT_THAT(TrayOdds("bundles { bags: 1 price: '' }"), IsInvalid("bundles[0].price", "number"));
  EXPECT_THAT(TrayOdds("bundles { bags: 1 } rules { bags: 2 }"), IsInvalid("rules.bags", "own"));
  EXPECT_THAT(TrayOdds("quantiles: 1"), IsInvalid("quantiles[0]", "no greatest length"));
  EXPECT_THAT(TrayOdds("stream {}"), IsInvalid("stream.orders", "1 to 100000"));
}

}  // namespace
}  // namespace oddswright::services
