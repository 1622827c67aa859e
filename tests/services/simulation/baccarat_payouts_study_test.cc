#include <gtest/gtest.h>

#include <cmath>
#include <string>

#include "services/simulation/baccarat_study.h"
#include "services/simulation/betting_study.h"
#include "tests/support/experiment_battery.h"
#include "tests/support/matchers.h"
#include "tests/support/protos.h"

namespace oddswright::services {
namespace {

using test::Must;

const std::string kInsuranceTerms =
    "name: 'player' pays { win: 3 } "
    "offered { player { two_card_totals: 5 } banker { two_card_totals: 6 } }";
constexpr double kInsuranceReturn = 0.0844;

// Bets on values, pairs and cards, with each kind of payout.
const std::string kFeltBets = "include_first_hand_lines: true bets { " + kInsuranceTerms + R"( }
    bets { name: 'either-pair' offered { among { dealt: DEALT_FIRST_TWO same_colour: true } } }
    bets { meter: '1234.5' lines { when { among { groups: 4 } } meter_share: '10%' }
           lines { when { winner: WINNER_TIE } lose_share: '1/2' } }
    bets { name: 'perfect-pair' })";

template <typename Experiment>
auto PreparePayouts(const std::string& text) {
  auto experiment = test::Proto<Experiment>(text);
  return Prepare(experiment, {});
}

TEST(BaccaratPayoutsStudy, KeepsTheContract) {
  for (const char* rest :
       {"", " procedure { name: 'casino' } count { tags: [1,1,1,1,0,0,0,0,0,-1] trigger: 1 }"}) {
    const auto study = Must(PreparePayouts<v1::BaccaratExperiment>(kFeltBets + rest));
    test::ExpectSimulationContract(study->experiment(), 300);
  }
}

TEST(BaccaratPayoutsStudy, AgreesWithTheExactFiguresPerBetPlacedAndLineByLine) {
  const auto study = Must(PreparePayouts<v1::BaccaratExperiment>(kFeltBets));
  const v1::BaccaratResult result =
      study->Report(test::PlayTrials(study->experiment(), 1, 100'000), 1);
  EXPECT_NEAR(result.bets(0).net_return().whole_shoes().value(), kInsuranceReturn, 0.025);
  for (const v1::BaccaratBetResult& bet : result.bets()) {
    const v1::BaccaratHandMean& mean = bet.net_return();
    for (const v1::Estimate& estimate : {mean.whole_shoes(), mean.first_hand()}) {
      EXPECT_NEAR(estimate.value(), mean.fresh_shoe().value(), estimate.high() - estimate.low());
    }
    EXPECT_EQ(bet.first_hand_lines().points_size(), 3);
    EXPECT_GT(bet.first_hand_lines().fit().p_value(), 0.001);
  }
}

TEST(BaccaratPayoutsStudy, GivesHonestIntervalsForABetThatIsSeldomOffered) {
  const auto study =
      Must(PreparePayouts<v1::BaccaratExperiment>("bets { " + kInsuranceTerms + " }"));
  test::ExpectHonestIntervals(
      study->experiment(), {test::KnownHeadline(*study, "player-return", kInsuranceReturn)}, 1500);
}

TEST(BaccaratPayoutsStudy, ASessionSitsOutHandsThatDoNotOfferItsBet) {
  const auto study = Must(
      PreparePayouts<v1::BettingExperiment>("hands: 1000 fixed_bet { " + kInsuranceTerms + " }"));
  const v1::BettingResult result =
      study->Report(test::PlayTrials(study->experiment(), 1, 10'000), 1);
  EXPECT_NEAR(result.bets().value(), 9, 0.2);
  EXPECT_FALSE(result.bets().certain());
  EXPECT_NEAR(result.house_edge(), -kInsuranceReturn, 5e-5);
  EXPECT_NEAR(result.loss_per_unit_staked().value(), -kInsuranceReturn, 0.02);
}

TEST(BaccaratPayoutsStudy, TellsBetsApartButStoresTheNamesThatWereGiven) {
  const auto study = Must(PreparePayouts<v1::BaccaratExperiment>(
      "bets { name: 'tie' } bets { name: 'tie' pays { win: 9 } }"));
  const v1::BaccaratResult result = study->Report(test::PlayTrials(study->experiment(), 1, 10), 1);
  EXPECT_EQ(result.bets(1).name(), "tie (9:1)");
  EXPECT_EQ(result.experiment().bets(1).name(), "tie");
}

TEST(BaccaratPayoutsStudy, RefusesABetThatIsNeverOffered) {
  const std::string bet = " { name: 'tie' offered { winner: WINNER_TIE margins: 1 } }";
  EXPECT_THAT(PreparePayouts<v1::BaccaratExperiment>("bets" + bet).status(),
              test::IsInvalid("bets[0]", "never offered"));
  EXPECT_THAT(PreparePayouts<v1::BettingExperiment>("fixed_bet" + bet).status(),
              test::IsInvalid("fixed_bet", "never offered"));
}

}  // namespace
}  // namespace oddswright::services
