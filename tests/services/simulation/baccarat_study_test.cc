#include "services/simulation/baccarat_study.h"

#include <gtest/gtest.h>

#include <cmath>
#include <string>

#include "core/baccarat/presets.h"
#include "tests/support/experiment_battery.h"
#include "tests/support/matchers.h"
#include "tests/support/protos.h"
#include "tests/support/reference.h"

namespace oddswright::services {
namespace {

using test::IsInvalid;
using test::Must;

const std::string kCasinoDragon = "procedure { name: 'casino' } bets { name: 'dragon-7' } ";
const std::string kDragonCount = "count { tags: [0, 0, 0, -1, -1, -1, -1, 2, 2, 0] trigger: 4 }";

auto PrepareShoes(const std::string& text) {
  auto experiment = test::Proto<v1::BaccaratExperiment>(text);
  return Prepare(experiment, {});
}

v1::BaccaratResult PlayShoes(const std::string& text, uint64_t shoes) {
  const auto study = Must(PrepareShoes(text));
  return study->Report(test::PlayTrials(study->experiment(), 1, shoes), 1);
}

MATCHER_P(AgreesWith, truth, "") {
  *result_listener << arg.value() << " with an error of " << arg.standard_error();
  return std::abs(arg.value() - truth) < 3.5 * arg.standard_error();
}

TEST(BaccaratStudy, AgreesWithTheExactFiguresOfEveryPresetOnTheFirstHand) {
  std::string bets;
  for (const baccarat::Bet& bet : baccarat::Presets()) {
    bets += "bets { name: '" + bet.name() + "' }";
  }
  const v1::BaccaratResult result = PlayShoes(bets, 1'000'000);
  const nlohmann::json exact = test::Reference("baccarat-computed")["shoes"]["8 decks"];
  ASSERT_EQ(result.bets_size(), std::ssize(baccarat::Presets()));
  for (const v1::BaccaratBetResult& bet : result.bets()) {
    SCOPED_TRACE(bet.name());
    const v1::BaccaratHandMean& mean = bet.net_return();
    EXPECT_THAT(mean.first_hand(), AgreesWith(mean.fresh_shoe().value()));
    EXPECT_NEAR(mean.first_hand().z_score(),
                (mean.first_hand().value() - mean.fresh_shoe().value()) /
                    mean.first_hand().standard_error(),
                0.1);
    EXPECT_THAT(mean.whole_shoes(), AgreesWith(mean.fresh_shoe().value()));
    EXPECT_FALSE(mean.whole_shoes().has_z_score());
    if (!exact["expected_value"].contains(bet.name())) continue;
    EXPECT_EQ(test::FractionText(mean.fresh_shoe()),
              exact["expected_value"][bet.name()].get<std::string>());
  }
  const auto chance = [&](const char* ways) {
    return exact[ways].get<double>() / exact["deals"].get<double>();
  };
  EXPECT_THAT(result.banker_wins().whole_shoes(), AgreesWith(chance("banker_ways")));
  EXPECT_THAT(result.player_wins().whole_shoes(), AgreesWith(chance("player_ways")));
  EXPECT_THAT(result.ties().whole_shoes(), AgreesWith(chance("tie_ways")));
  EXPECT_NEAR(result.hands_per_shoe().mean().value(), 72.49, 0.01);
}

TEST(BaccaratStudy, ShowsTheCutCardEffect) {
  const v1::Estimate effect =
      PlayShoes("bets { name: 'small' }", 12'000'000).bets(0).net_return().cut_card_effect();
  EXPECT_THAT(effect, AgreesWith(-1.5e-4));
  EXPECT_LT(effect.high(), 0);
}

TEST(BaccaratStudy, ShowsEvenBankersCutCardEffectFromExactEdges) {
  const auto study =
      Must(PrepareShoes("exact_edges: true bets { name: 'banker' } bets { name: 'small' } bets { "
                        "name: 'dragon-7' }"));
  const Tally tally = test::PlayTrials(study->experiment(), 1, 100'000);
  const v1::BaccaratResult result = study->Report(tally, 1);
  const auto effect = [&](int bet) { return result.bets(bet).net_return().cut_card_effect(); };
  EXPECT_NEAR(effect(0).value(), -3e-6, 1e-6);
  EXPECT_LT(effect(0).standard_error(), 4e-7);
  EXPECT_NEAR(effect(1).value(), -1.5e-4, 1e-5);
  EXPECT_NEAR(effect(2).value(), 1.5e-4, 2.5e-5);
  EXPECT_EQ(study->Headlines(tally).front().name, "banker-cut-card-effect");
  EXPECT_EQ(study->Headlines(tally).front().estimate.value, effect(0).value());
}

TEST(BaccaratStudy, GivesIntervalsThatCoverTheTruthNineteenTimesInTwenty) {
  const auto study = Must(PrepareShoes("bets { name: 'banker' } bets { name: 'tie' }"));
  int first_hands = 0;
  int whole_shoes = 0;
  for (uint64_t seed = 0; seed < 1000; ++seed) {
    const v1::BaccaratResult result =
        study->Report(test::PlayTrials(study->experiment(), seed, 1024), seed);
    for (const v1::BaccaratBetResult& bet : result.bets()) {
      const auto covers = [&](const v1::Estimate& estimate) {
        const double truth = bet.net_return().fresh_shoe().value();
        return estimate.low() <= truth && truth <= estimate.high() ? 1 : 0;
      };
      first_hands += covers(bet.net_return().first_hand());
      whole_shoes += covers(bet.net_return().whole_shoes());
    }
  }
  EXPECT_NEAR(first_hands, 1900, 30);
  EXPECT_NEAR(whole_shoes, 1900, 30);
}

TEST(BaccaratStudy, FindsThePublishedWorthOfCountingDragon7) {
  const nlohmann::json published = test::Reference("baccarat-published")["count_dragon_7"];
  const v1::BaccaratResult result = PlayShoes(kCasinoDragon + kDragonCount, 2'000'000);
  const v1::BaccaratStrategyResult& counter = result.bets(0).strategy();
  EXPECT_NEAR(result.hands_per_shoe().mean().value(), 81.28, 0.005);
  EXPECT_NEAR(100 * counter.bet_rate().value(), published["bet_frequency_pct"].get<double>(), 0.03);
  EXPECT_THAT(counter.edge(), AgreesWith(published["average_edge_pct"].get<double>() / 100));
  EXPECT_NEAR(counter.units_per_shoe().value(), published["units_per_shoe"].get<double>(), 0.04);
  EXPECT_NEAR(counter.units_per_hundred_hands().value(), counter.units_per_shoe().value() / 0.8128,
              1e-4);
  const double bets = counter.bet_rate().value() * static_cast<double>(result.hands());
  EXPECT_NEAR(counter.edge().standard_error() * std::sqrt(bets), published["std_dev"].get<double>(),
              0.05);
  EXPECT_FALSE(counter.has_expected_edge());
}

TEST(BaccaratStudy, FindsWhatPerfectPlayWinsOnDragon7) {
  const v1::BaccaratStrategyResult perfect =
      PlayShoes(kCasinoDragon + "perfect_play {}", 10'000).bets(0).strategy();
  EXPECT_THAT(perfect.expected_units_per_shoe(), AgreesWith(0.70));
  EXPECT_LT(perfect.expected_units_per_shoe().standard_error(), 0.015);
  EXPECT_THAT(perfect.units_per_shoe(), AgreesWith(perfect.expected_units_per_shoe().value()));
}

TEST(BaccaratStudy, GivesNoEdgeForABetThatWasNeverPlaced) {
  const v1::BaccaratStrategyResult counter =
      PlayShoes("count { tags: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0] trigger: 1 }", 100)
          .bets(0)
          .strategy();
  EXPECT_EQ(counter.bet_rate().value(), 0);
  EXPECT_FALSE(counter.has_edge());
}

TEST(BaccaratStudy, ReplaysTheShoeThatARunPlays) {
  const auto study = Must(PrepareShoes(kCasinoDragon + kDragonCount));
  int bets_in_all = 0;
  for (uint64_t trial = 0; trial < 20; ++trial) {
    const v1::BaccaratTrace trace = study->Replay(9, trial);
    double net = 0;
    for (const v1::BaccaratTrace::Step& step : trace.steps()) {
      EXPECT_EQ(step.bets(0).placed(), step.true_count() >= 4);
      if (!step.bets(0).placed()) continue;
      net += step.bets(0).net().value();
      ++bets_in_all;
    }
    Tally tally(study->experiment().layout());
    study->experiment().Play(9, {trial, trial + 1}, tally);
    const v1::BaccaratResult result = study->Report(tally, 9);
    EXPECT_EQ(result.hands(), trace.steps_size());
    EXPECT_EQ(result.bets(0).strategy().units_per_shoe().value(), net);
  }
  EXPECT_GT(bets_in_all, 0);
}

TEST(BaccaratStudy, ResolvesOnceAndForAll) {
  auto experiment = test::Proto<v1::BaccaratExperiment>("procedure { name: 'Casino' max_cut: 20 }");
  const auto study = Must(Prepare(experiment, {}));
  EXPECT_THAT(experiment.procedure(), test::EqualsProto(test::Proto<v1::BaccaratProcedure>(
                                          "burn: true min_cut: 14 max_cut: 20 extra_hand: true")));
  v1::BaccaratExperiment again = experiment;
  Must(Prepare(again, {}));
  EXPECT_THAT(again, test::EqualsProto(experiment));

  const Tally empty(study->experiment().layout());
  EXPECT_THAT(study->Report(empty, 0).experiment(), test::EqualsProto(experiment));
  EXPECT_EQ(study->Headlines(empty).front().name, "banker-return");
}

TEST(BaccaratStudy, NamesTheFieldAtFault) {
  EXPECT_THAT(PrepareShoes("decks: 0"), IsInvalid("decks", "1 to 24"));
  EXPECT_THAT(PrepareShoes("procedure { name: 'macau' }"), IsInvalid("procedure.name", "casino"));
  EXPECT_THAT(PrepareShoes("procedure { name: 'casino' min_cut: 10 }"),
              IsInvalid("procedure.min_cut", "could empty the shoe"));
  EXPECT_THAT(PrepareShoes("bets { name: 'dragon' }"), IsInvalid("bets[0].name", "dragon"));
  EXPECT_THAT(PrepareShoes("count { tags: [1] }"), IsInvalid("count.trigger", "missing"));
  EXPECT_THAT(PrepareShoes("count { trigger: 1 }"), IsInvalid("count.tags", "must be 10"));
}

// Either side has a suited pair once in 60 hands, and both do once in 3,500.
const std::string kJackpot = R"(bets { name: "jackpot"
  lines { name: "top" pays { win: 2000 }
          when { player { suited_pair: true } banker { suited_pair: true } } }
  lines { pays { win: 7 } when { player { pair: true } } } })";
constexpr double kTopChance = 7.0 / 415 * (408 * 7 + 6 * 5) / (414 * 413);
constexpr double kJackpotReturn = 2001 * kTopChance + 8 * (31.0 / 415 - kTopChance) - 1;

TEST(BaccaratStudy, GivesHonestIntervalsWhenALineIsRare) {
  const auto study = Must(PrepareShoes(kJackpot + "bets { name: 'banker' }"));
  const auto first_hand = [&](const Tally& tally) {
    const v1::Estimate shown = study->Report(tally, 0).bets(0).net_return().first_hand();
    return Estimate{.low = shown.low(), .high = shown.high(), .z_score = shown.z_score()};
  };
  test::ExpectHonestIntervals(study->experiment(),
                              {test::KnownHeadline(*study, "jackpot-return", kJackpotReturn),
                               test::KnownHeadline(*study, "banker-return", -0.010579),
                               {"first hand", kJackpotReturn, first_hand}},
                              2000);
}

TEST(BaccaratStudy, GivesHonestIntervalsForACount) {
  const nlohmann::json published = test::Reference("baccarat-published")["count_dragon_7"];
  const auto study = Must(PrepareShoes(kCasinoDragon + kDragonCount));
  test::ExpectHonestIntervals(study->experiment(),
                              {test::KnownHeadline(*study, "dragon-7-units-per-shoe",
                                                   published["units_per_shoe"].get<double>())},
                              1000);
}

TEST(BaccaratStudy, ClaimsNoCutCardEffectWhileALineIsRare) {
  const v1::BaccaratResult result = PlayShoes(kJackpot, 100);
  const v1::BaccaratHandMean& mean = result.bets(0).net_return();
  EXPECT_FALSE(mean.has_cut_card_effect() || mean.first_hand().has_z_score());
  EXPECT_EQ(mean.first_hand().low(), -1);
  const v1::Shortfall& shortfall = mean.whole_shoes().shortfall();
  EXPECT_EQ(shortfall.cause(), R"(line "top" of "jackpot")");
  EXPECT_NEAR(shortfall.expected_hits(), kTopChance * static_cast<double>(result.hands()), 1e-9);
  EXPECT_NEAR(shortfall.trials_needed(), 20 / kTopChance / 72.49, 30);
  EXPECT_TRUE(PlayShoes(kJackpot, 3000).bets(0).net_return().has_cut_card_effect());
}

TEST(BaccaratStudy, GivesAFirstHandsChanceWilsonsInterval) {
  const v1::Estimate three_of_twelve = PlayShoes("", 12).banker_wins().first_hand();
  EXPECT_EQ(three_of_twelve.value(), 0.25);
  EXPECT_NEAR(three_of_twelve.low(), 0.0889, 1e-4);
  EXPECT_NEAR(three_of_twelve.high(), 0.5323, 1e-4);
}

}  // namespace
}  // namespace oddswright::services
