#include "services/simulation/betting_study.h"

#include <gtest/gtest.h>

#include <cmath>
#include <string>

#include "tests/support/experiment_battery.h"
#include "tests/support/matchers.h"
#include "tests/support/protos.h"

namespace oddswright::services {
namespace {

using test::EqualsProto;
using test::IsInvalid;
using test::Must;

// Published for eight decks.
constexpr double kBankerEdge = 0.010579;
constexpr double kPlayerEdge = 0.012351;
constexpr double kBankerWins = 0.458597;
constexpr double kPlayerWins = 0.446247;

auto PrepareSessions(const std::string& text) {
  auto experiment = test::Proto<v1::BettingExperiment>(text);
  return Prepare(experiment, {});
}

v1::BettingResult PlaySessions(const std::string& text, uint64_t sessions) {
  const auto study = Must(PrepareSessions(text));
  return study->Report(test::PlayTrials(study->experiment(), 1, sessions), 1);
}

TEST(BettingStudy, FindsThatEverySystemLosesTheHouseEdge) {
  for (int system = 1; system <= v1::StakingSystem_MAX; ++system) {
    SCOPED_TRACE(v1::StakingSystem_Name(system));
    const v1::BettingResult result = PlaySessions("staking: " + std::to_string(system), 100'000);
    const v1::Estimate& loss = result.loss_per_unit_staked();
    EXPECT_NEAR(loss.value(), kBankerEdge, 3 * loss.standard_error());
    EXPECT_LT(loss.standard_error(), 0.002);
    EXPECT_NEAR(result.house_edge(), kBankerEdge, 1e-6);
    EXPECT_NEAR(result.profit().mean().value(), -loss.value() * result.staked().value(), 1e-9);
  }
}

TEST(BettingStudy, FindsThatNoWayToPickASideHelps) {
  for (const std::string way :
       {"last_result: LAST_RESULT_FOLLOW", "last_result: LAST_RESULT_OPPOSE",
        "sequence { sides: [WINNER_BANKER, WINNER_PLAYER] }",
        "pattern { pattern: ROAD_PATTERN_DRAGON }"}) {
    SCOPED_TRACE(way);
    const v1::BettingResult result = PlaySessions("side_choice {" + way + "}", 100'000);
    EXPECT_NEAR(result.house_edge(), (kBankerEdge + kPlayerEdge) / 2, 1e-4);
    EXPECT_NEAR(result.loss_per_unit_staked().value(), result.house_edge(),
                3 * result.loss_per_unit_staked().standard_error());
  }
}

TEST(BettingStudy, AgreesWithTheGamblersRuin) {
  const v1::BettingResult result =
      PlaySessions("fixed_bet { name: 'player' } hands: 5000 bankroll: '6' stop_win: '4'", 100'000);
  const double odds = kBankerWins / kPlayerWins;
  const double ruin = 1 - (1 - std::pow(odds, 6)) / (1 - std::pow(odds, 10));
  EXPECT_NEAR(result.chance_of_ruin().value(), ruin, 3 * result.chance_of_ruin().standard_error());
  EXPECT_THAT(result.chance_behind(), EqualsProto(result.chance_of_ruin()));
  ASSERT_EQ(result.endings_size(), 3);
  EXPECT_THAT(result.endings(2).chance(), EqualsProto(result.chance_ahead()));
  EXPECT_EQ(test::FractionText(result.lowest_profit().amount()), "-6");
  EXPECT_EQ(test::FractionText(result.highest_profit().amount()), "4");
  EXPECT_EQ(test::FractionText(result.worst_drawdown().amount()), "9");
  EXPECT_EQ(result.profit().percentiles(3).amount(), -6);
  EXPECT_EQ(result.profit().percentiles(4).amount(), 4);
  EXPECT_EQ(result.profit().bars(0).low(), -6);
  EXPECT_EQ(result.profit().bars(0).count(), std::llround(result.chance_of_ruin().value() * 1e5));
}

TEST(BettingStudy, ReplaysTheSessionThatHoldsARecord) {
  const std::string rules = "staking: STAKING_SYSTEM_LABOUCHERE unit: '2.50' bankroll: '1000/3'";
  const v1::SessionRecord worst = PlaySessions(rules, 1000).worst_drawdown();
  const v1::BettingTrace trace = Must(PrepareSessions(rules))->Replay(1, worst.trial());
  EXPECT_THAT(trace.drawdown(), EqualsProto(worst.amount()));
  EXPECT_EQ(test::FractionText(trace.steps(0).stake()), "25/2");
  double balance = 1000.0 / 3;
  for (const v1::BettingTrace::Step& step : trace.steps()) {
    balance += step.net().value();
    EXPECT_NEAR(step.balance().value(), balance, 1e-9);
  }
  EXPECT_NEAR(trace.profit().value(), balance - 1000.0 / 3, 1e-9);
}

TEST(BettingStudy, ListsOnlyTheStartOfALongSession) {
  const v1::BettingTrace trace = Must(PrepareSessions("hands: 6000"))->Replay(1, 0);
  EXPECT_EQ(trace.hands(), 6000);
  EXPECT_EQ(trace.steps_size(), 5000);
}

TEST(BettingStudy, GivesNoIntervalForASystemThatHasYetToLose) {
  const v1::BettingResult result = PlaySessions(
      "staking: STAKING_SYSTEM_MARTINGALE table_maximum: '1000000' bankroll: '2000000' "
      "fixed_bet { name: 'player' } stop_win: '1'",
      1000);
  ASSERT_EQ(result.chance_behind().value(), 0);
  EXPECT_LT(result.loss_per_unit_staked().value(), 0);
  EXPECT_FALSE(result.loss_per_unit_staked().has_high());
}

TEST(BettingStudy, GivesNoLossRateWhenNothingWasStaked) {
  const v1::BettingResult result =
      PlaySessions("hands: 1 side_choice { last_result: LAST_RESULT_FOLLOW }", 10);
  EXPECT_FALSE(result.has_loss_per_unit_staked());
  EXPECT_FALSE(result.has_house_edge());
}

TEST(BettingStudy, ResolvesOnceAndForAll) {
  for (const std::string selection : {"", "side_choice { pattern { pattern: 2 } }"}) {
    auto experiment = test::Proto<v1::BettingExperiment>("unit: '2.50' " + selection);
    const auto study = Must(Prepare(experiment, {}));
    EXPECT_EQ(experiment.unit(), "2.5");
    EXPECT_EQ(experiment.table_maximum(), "1250");
    v1::BettingExperiment again = experiment;
    Must(Prepare(again, {}));
    EXPECT_THAT(again, EqualsProto(experiment));
    const Tally empty(study->experiment().layout());
    EXPECT_THAT(study->Report(empty, 0).experiment(), EqualsProto(experiment));
  }
}

TEST(BettingStudy, NamesTheFieldAtFault) {
  EXPECT_THAT(PrepareSessions("hands: 1000001"), IsInvalid("hands", "1 to 1000000"));
  EXPECT_THAT(PrepareSessions("staking: 9"), IsInvalid("staking", "9"));
  EXPECT_THAT(PrepareSessions("bankroll: '$50'"), IsInvalid("bankroll", "not a number"));
  EXPECT_THAT(PrepareSessions("unit: '1/0'"), IsInvalid("unit", "not a number"));
  EXPECT_THAT(PrepareSessions("stop_loss: '0'"), IsInvalid("stop_loss", "more than 0"));
  EXPECT_THAT(PrepareSessions("fixed_bet { name: 'red' }"), IsInvalid("fixed_bet.name", "red"));
  EXPECT_THAT(PrepareSessions("side_choice {}"), IsInvalid("side_choice", "no way"));
  EXPECT_THAT(PrepareSessions("side_choice { last_result: 0 }"),
              IsInvalid("side_choice.last_result", "follow or oppose"));
  EXPECT_THAT(PrepareSessions("side_choice { sequence { sides: [WINNER_BANKER, WINNER_TIE] } }"),
              IsInvalid("side_choice.sequence.sides[1]", "a tie"));
  EXPECT_THAT(PrepareSessions("side_choice { pattern {} }"),
              IsInvalid("side_choice.pattern.pattern", ""));
}

void ExpectHonestLoss(const std::string& rules, double edge, uint64_t enough_sessions) {
  SCOPED_TRACE(rules);
  const auto study = Must(PrepareSessions(rules));
  test::ExpectHonestIntervals(study->experiment(),
                              {test::KnownHeadline(*study, "loss-per-unit-staked", edge)},
                              enough_sessions);
}

TEST(BettingStudy, GivesHonestIntervals) {
  ExpectHonestLoss("", kBankerEdge, 100);
  ExpectHonestLoss("hands: 30 staking: STAKING_SYSTEM_DALEMBERT", kBankerEdge, 500);
}

TEST(BettingStudy, GivesHonestIntervalsWhenRuinIsRare) {
  ExpectHonestLoss("hands: 20 staking: STAKING_SYSTEM_MARTINGALE", kBankerEdge, 6000);
  ExpectHonestLoss("hands: 20 staking: STAKING_SYSTEM_LABOUCHERE", kBankerEdge, 3000);
  ExpectHonestLoss("hands: 300 stop_win: '1' fixed_bet { name: 'player' }", kPlayerEdge, 2000);
}

TEST(BettingStudy, GivesHonestIntervalsWhenAWinIsRare) {
  ExpectHonestLoss(R"(hands: 10 fixed_bet { name: "twins" lines { pays { win: 150 }
                        when { player { pair: true } banker { pair: true } } } })",
                   1 - 151 * (31.0 / 415 * (384 * 31 + 30 * 29) / (414 * 413)), 1000);
}

TEST(BettingStudy, GivesNoIntervalToWhatThePlanMakesCertain) {
  const v1::BettingResult flat = PlaySessions("", 10);
  for (const v1::Estimate& figure :
       {flat.chance_of_ruin(), flat.hands(), flat.bets(), flat.staked()}) {
    EXPECT_TRUE(figure.certain() && !figure.has_low());
  }
  const v1::BettingResult poorer = PlaySessions("bankroll: '100'", 10);
  EXPECT_FALSE(poorer.chance_of_ruin().certain() || poorer.staked().certain());
}

}  // namespace
}  // namespace oddswright::services
