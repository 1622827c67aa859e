#include <gmock/gmock.h>

#include <cmath>
#include <stop_token>
#include <string>

#include "oddswright/v1/baccarat_risk.pb.h"
#include "services/handler/handlers.h"
#include "tests/support/matchers.h"
#include "tests/support/protos.h"
#include "tests/support/reference.h"

namespace oddswright::services {
namespace {

using test::IsInvalid;
using test::Must;

absl::StatusOr<v1::CalculateBaccaratRiskResponse> RiskOf(const std::string& request,
                                                         const CallContext& context = {}) {
  return CalculateBaccaratRisk(test::Proto<v1::CalculateBaccaratRiskRequest>(request), context);
}

TEST(CalculateBaccaratRisk, GivesEveryReferenceFigureOfPlay) {
  const nlohmann::json plays = test::Reference("risk-computed")["play"];
  ASSERT_FALSE(plays.empty());
  for (const nlohmann::json& expected : plays) {
    std::string request = "hands: " + expected["hands"].dump();
    for (const auto& [bet, stake] : expected["stakes"].items()) {
      request += fmt::format(" bets {{ name: '{}' }} stakes: '{}'", bet, stake.dump());
    }
    const auto play = Must(RiskOf(request)).play();
    EXPECT_NEAR(play.result().mean().value() / expected["mean"].get<double>(), 1, 1e-12);
    EXPECT_NEAR(play.result().variance().value() / expected["variance"].get<double>(), 1, 1e-12);
    EXPECT_NEAR(play.chance_behind().low(), expected["chance_behind"], 1e-11);
    EXPECT_NEAR(play.chance_behind().high(), expected["chance_behind"], 1e-11);
    ASSERT_EQ(play.quantiles_size(), expected["quantiles"].size());
    for (const auto& quantile : play.quantiles()) {
      const double value = expected["quantiles"].at(fmt::format("{}", quantile.level()));
      EXPECT_EQ(quantile.value().low(), value);
      EXPECT_EQ(quantile.value().high(), value);
    }
  }
}

TEST(CalculateBaccaratRisk, GivesEveryReferenceFigureOfRebates) {
  const nlohmann::json rebates = test::Reference("risk-computed")["rebate"];
  ASSERT_FALSE(rebates.empty());
  for (const nlohmann::json& expected : rebates) {
    const auto risk = Must(RiskOf(fmt::format("bets {{ name: {} }} rebate: '{}'",
                                              expected["bet"].dump(), expected["share"].dump())));
    EXPECT_FALSE(risk.has_play());
    EXPECT_NEAR(risk.rebate().gain(), expected["gain"], 1e-9);
    EXPECT_EQ(risk.rebate().plays_on_from(), expected["plays_on_from"]);
    EXPECT_EQ(risk.rebate().plays_on_to(), expected["plays_on_to"]);
  }
}

TEST(CalculateBaccaratRisk, GivesThePublishedCommissionsAndTheCovarianceOfAHedge) {
  const auto risk = Must(RiskOf("bets [{name: 'banker'}, {name: 'player'}] hands: 10"));
  EXPECT_NEAR(risk.stakes(0).break_even_commission().value(), 0.0237, 5e-5);
  EXPECT_NEAR(risk.stakes(1).break_even_commission().value(), 0.0269, 5e-5);
  // The house only ever takes its commission, when banker wins.
  constexpr double kBanker = 0.458597422632763;
  EXPECT_NEAR(risk.hand().variance().value(), 0.05 * 0.05 * kBanker * (1 - kBanker), 1e-15);
  EXPECT_EQ(risk.worst_hand().value(), 0);
  EXPECT_EQ(risk.play().chance_behind().high(), 0);
  EXPECT_EQ(risk.play().bankroll().high(), 0);
}

TEST(CalculateBaccaratRisk, ScalesTheStakesToABankroll) {
  const std::string play = "bets [{name: 'player'}, {name: 'tie'}] hands: 200 bankroll: '5000' ";
  const auto risk = Must(RiskOf(play + "stakes: ['4', '1']"));
  const double highest = risk.stakes(1).highest_amount();
  const auto scaled =
      Must(RiskOf(play + fmt::format("stakes: ['{:.6f}', '{:.6f}']", 4 * std::round(highest),
                                     std::round(highest))));
  EXPECT_NEAR(scaled.play().bankroll().high() * highest / std::round(highest), 5000, 1e-6);
  EXPECT_DOUBLE_EQ(risk.stakes(0).highest_amount(), 4 * highest);
}

TEST(CalculateBaccaratRisk, TakesOffersPartialLossesAndMeters) {
  const auto risk = Must(RiskOf(R"(hands: 1 stakes: "10" bets {
    name: "odd" meter: "4" offered { not { winner: WINNER_TIE } }
    lines { when { winner: WINNER_BANKER } meter_share: "30%" }
    lines { lose_share: "1/2" } })"));
  constexpr double kBanker = 0.458597422632763;
  constexpr double kPlayer = 0.446246609343597;
  constexpr double kMean = 5 * kPlayer - 2 * kBanker;
  EXPECT_NEAR(risk.hand().mean().value(), kMean, 1e-12);
  EXPECT_NEAR(risk.stakes(0).house_edge().value(), kMean / 10 / (kBanker + kPlayer), 1e-12);
  EXPECT_NEAR(risk.break_even_commission().value(), kMean / (5 * kPlayer), 1e-12);
  EXPECT_NEAR(risk.play().chance_behind().low(), kBanker, 1e-11);
}

TEST(CalculateBaccaratRisk, NeedsNoBankrollForStakesThatCancel) {
  const auto risk = Must(RiskOf("bets [{name: 'player'}, {name: 'banker' pays {win: 1}}]"));
  ASSERT_TRUE(risk.play().has_bankroll_for_ever());
  EXPECT_EQ(risk.play().bankroll_for_ever().high(), 0);
}

TEST(CalculateBaccaratRisk, RefusesWhatItCannotAnswer) {
  EXPECT_THAT(RiskOf("stakes: ['1', '2']"), IsInvalid("stakes", "2 for 1 bets"));
  EXPECT_THAT(RiskOf("stakes: '0'"), IsInvalid("stakes[0]", "out of range"));
  EXPECT_THAT(RiskOf("hands: 0"), IsInvalid("hands", "1 to 10000000000"));
  EXPECT_THAT(RiskOf("quantiles: [0.5, 1]"), IsInvalid("quantiles[1]", "0.999999"));
  EXPECT_THAT(RiskOf("risk_of_ruin: nan"), IsInvalid("risk_of_ruin", "out of range"));
  EXPECT_THAT(RiskOf("bankroll: '-1'"), IsInvalid("bankroll", "out of range"));
  EXPECT_THAT(RiskOf("rebate: '20'"), IsInvalid("rebate", "2000% is out of range"));
  EXPECT_THAT(RiskOf("bets { name: 'tie' pays { win: 10 } } rebate: '5%'"),
              IsInvalid("rebate", "no edge"));
  EXPECT_THAT(RiskOf("bets [{name: 'tie'}, {name: 'big'}] stakes: ['1000000000', '0.000001']"),
              IsInvalid("stakes", "rounder stakes"));
  const std::stop_source stop;
  stop.request_stop();
  EXPECT_THAT(RiskOf("", {.stop = stop.get_token()}), test::HasCode(absl::StatusCode::kCancelled));
}

}  // namespace
}  // namespace oddswright::services
