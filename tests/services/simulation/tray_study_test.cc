#include "services/simulation/tray_study.h"

#include <gtest/gtest.h>

#include <cmath>
#include <string>

#include "oddswright/v1/simulation.pb.h"
#include "services/handler/handlers.h"
#include "tests/support/experiment_battery.h"
#include "tests/support/matchers.h"
#include "tests/support/protos.h"

namespace oddswright::services {
namespace {

using test::EqualsProto;
using test::IsInvalid;
using test::Must;
using test::Proto;

v1::TrayResult PlayTray(const std::string& text, uint64_t games) {
  auto experiment = Proto<v1::TrayExperiment>(text);
  const auto study = Must(Prepare(experiment, {}));
  const v1::TrayExperiment resolved = experiment;
  Must(Prepare(experiment, {}));
  EXPECT_THAT(experiment, EqualsProto(resolved));
  return study->Report(test::PlayTrials(study->experiment(), 1, games), 1);
}

absl::StatusOr<v1::ReplayTrialResponse> ReplayTray(const std::string& rules,
                                                   const std::string& rest) {
  return ReplayTrial(
      Proto<v1::ReplayTrialRequest>("experiment { tray { rules {" + rules + "} } }" + rest), {});
}

TEST(TrayStudy, SetsPricesBesideTheirExactValues) {
  const v1::TrayResult result = PlayTray(R"(
    rules { line: 0 wish_paid: WISH_PAID_AFTER_DEAL }
    pricing { price: '45.5' bag_cost: '1.5' fixed_cost: '2' }
    stream { orders: 10000 confidence: 0.975 })",
                                         200'000);
  const v1::SimulatedProfit& profit = result.profit();
  EXPECT_NEAR(profit.expected_profit().exact(), 45.5 - 2 - 1.5 * 19.3833222, 1e-6);
  EXPECT_NEAR(profit.loss_chance().exact(), 0.022140979, 1e-9);
  for (const v1::Estimate& estimate :
       {profit.break_even_price(), profit.expected_profit(), profit.loss_chance()}) {
    EXPECT_NEAR(estimate.value(), estimate.exact(), 4 * estimate.standard_error());
  }
  EXPECT_GT(result.received().fit().p_value(), 0.001);
  EXPECT_NEAR(static_cast<double>(result.stock().bags()),
              193'833.222 + 1.959964 * std::sqrt(164'431.9), 2 * result.stock().margin());
}

TEST(TrayStudy, GivesNoStockFromTooFewGames) {
  for (const uint64_t games : {0, 1000}) {
    const v1::TrayResult result =
        PlayTray("rules { box: 12 } pricing { price: '1' } stream { orders: 5 }", games);
    EXPECT_FALSE(result.stock().has_bags());
    EXPECT_FALSE(result.has_growth());
  }
}

TEST(TrayStudy, RefusesEndlessRulesUnlessABoxEndsThem) {
  auto endless = Proto<v1::TrayExperiment>("rules { pair: 3 }");
  EXPECT_THAT(Prepare(endless, {}), IsInvalid("rules", "need not end"));
  const v1::TrayResult boxed = PlayTray("rules { pair: 3 box: 5 }", 1000);
  EXPECT_EQ(boxed.received().points().rbegin()->value(), 45);
}

TEST(TrayStudy, ReplaysItsLongestGameFromTheSeedAndFromThePieces) {
  const std::string rules = "hidden_chance: '1/20'";
  const v1::TrayResult result = PlayTray("skip_exact_odds: true rules {" + rules + "}", 1000);
  EXPECT_FALSE(result.received().mean().has_exact());
  const v1::TrayTrace seeded =
      Must(ReplayTray(rules, "seed: 1 trial: " + std::to_string(result.longest_trial()))).tray();
  EXPECT_EQ(seeded.received(), result.received().points().rbegin()->value());

  std::string pieces;
  for (const v1::TrayRound& round : seeded.rounds()) {
    for (const int piece : round.opened()) {
      pieces += piece < 0 ? " opened: '隐藏'" : " opened: 'Tint" + std::to_string(piece) + "'";
    }
  }
  const v1::TrayTrace given =
      Must(ReplayTray(rules, "tray_pieces { wish_colour: 'TINT1'" + pieces + "}")).tray();
  EXPECT_EQ(given.received(), seeded.received());
  EXPECT_EQ(given.rounds_size(), seeded.rounds_size());
  EXPECT_EQ(given.owed() + given.surplus(), 0);
}

TEST(TrayStudy, RefusesPiecesThatTheRulesCannotHaveDealt) {
  const auto opened = [](const std::string& rules, const std::string& fields) {
    return ReplayTray(rules, "tray_pieces {" + fields + "}");
  };
  EXPECT_THAT(opened("", ""), IsInvalid("tray_pieces.opened", "no pieces"));
  EXPECT_THAT(opened("", "opened: ['3', '10']"), IsInvalid("tray_pieces.opened[1]", "1 to 9"));
  EXPECT_THAT(opened("", "opened: 'red'"), IsInvalid("tray_pieces.wish_colour", "say which"));
  EXPECT_THAT(opened("", "opened: '1' wish_colour: 'H'"),
              IsInvalid("tray_pieces.wish_colour", "not a colour"));
  EXPECT_THAT(opened("colours: 2", "opened: ['red', 'rde'] wish_colour: 'blue'"),
              IsInvalid("tray_pieces.opened[1]", "came before it: blue, red"));
  EXPECT_THAT(opened("box: 2", "opened: ['4', ' 04', '4 ']"),
              IsInvalid("tray_pieces.opened[2]", "the box holds 2"));
  EXPECT_THAT(ReplayTray("", "seed: 1 tray_pieces {}"), IsInvalid("tray_pieces", "either"));
  EXPECT_THAT(
      ReplayTrial(Proto<v1::ReplayTrialRequest>("experiment { pairs {} } tray_pieces {}"), {}),
      IsInvalid("tray_pieces", "only a tray"));
}

}  // namespace
}  // namespace oddswright::services
