#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <string>

#include "services/simulation/pairs_study.h"
#include "tests/support/experiment_battery.h"
#include "tests/support/matchers.h"
#include "tests/support/protos.h"

namespace oddswright::services {
namespace {

using test::EqualsProto;
using test::IsInvalid;
using test::Must;
using test::Proto;

constexpr uint64_t kPairsSeed = 7;

auto StudyOfRules(const std::string& rules) {
  auto experiment = Proto<v1::PairsExperiment>("rules {" + rules + "}");
  return Must(Prepare(experiment, {}));
}

v1::PairsResult PlayPairs(const std::string& rules, uint64_t games) {
  const auto study = StudyOfRules(rules);
  return study->Report(test::PlayTrials(study->experiment(), kPairsSeed, games), kPairsSeed);
}

absl::StatusOr<v1::PairsTrace> Play(const std::string& rules, const v1::PairsDeck& deck) {
  auto experiment = Proto<v1::PairsExperiment>("rules {" + rules + "}");
  return ReplayDeck(experiment, deck, {});
}

TEST(PairsStudy, ResolvesItsExperimentOnce) {
  auto experiment = Proto<v1::PairsExperiment>("rules { copies: 4 }");
  EXPECT_EQ(Must(Prepare(experiment, {}))->DefaultTrials(), 10'000);
  EXPECT_EQ(experiment.rules().numbers(), 9);
  const v1::PairsExperiment resolved = experiment;
  Must(Prepare(experiment, {}));
  EXPECT_THAT(experiment, EqualsProto(resolved));
}

constexpr char kPairsPrices[] = R"(pricing {
  price: "29.90" card_cost: "1.20" fixed_cost: "4"
  prizes { from_score: 10 cost: "5" } prizes { from_score: 13 cost: "20" } })";

TEST(PairsStudy, PricesItsGamesInSlotsAfterTheOthers) {
  auto experiment = Proto<v1::PairsExperiment>(kPairsPrices);
  const auto priced = Must(Prepare(experiment, {}));
  test::ExpectSimulationContract(priced->experiment(), 2000);
  const Tally tally = test::PlayTrials(priced->experiment(), kPairsSeed, 2000);
  const Tally plain = test::PlayTrials(StudyOfRules("")->experiment(), kPairsSeed, 2000);
  EXPECT_TRUE(std::equal(plain.sums().begin(), plain.sums().end(), tally.sums().begin()));

  double sum = 0;
  double squares = 0;
  int losses = 0;
  for (uint64_t trial = 0; trial < 2000; ++trial) {
    const v1::PairsTrace game = priced->Replay(kPairsSeed, trial);
    const int tenths = 40 + 12 * game.drawn_size() + (game.score() >= 10 ? 50 : 0) +
                       (game.score() >= 13 ? 150 : 0);
    sum += tenths / 10.0;
    squares += tenths * tenths / 100.0;
    losses += tenths > 299 ? 1 : 0;
  }
  const v1::SimulatedProfit profit = priced->Report(tally, kPairsSeed).profit();
  EXPECT_NEAR(profit.break_even_price().value(), sum / 2000, 1e-9);
  EXPECT_NEAR(profit.break_even_price().standard_error(),
              std::sqrt((squares - sum * sum / 2000) / 1999 / 2000), 1e-9);
  EXPECT_NEAR(profit.expected_profit().value(), 29.9 - sum / 2000, 1e-9);
  EXPECT_EQ(profit.loss_chance().value(), losses / 2000.0);
  EXPECT_LT(std::abs(profit.loss_chance().z_score()), 4);
}

TEST(PairsStudy, HasHonestPricesPastTheExactBudgetEvenWhenALargePrizeIsRare) {
  for (const std::string prices :
       {kPairsPrices, "pricing { card_cost: '1' prizes { from_score: 15 cost: '5000' } }"}) {
    auto experiment = Proto<v1::PairsExperiment>(prices);
    const auto exact = Must(Prepare(experiment, {}));
    const double cost = exact->Headlines(test::PlayTrials(exact->experiment(), 1, 10))
                            .back()
                            .estimate.exact.value();
    const auto study = Must(Prepare(experiment, {.limits = {.pairs_states = 0}}));
    test::ExpectHonestIntervals(study->experiment(),
                                {test::KnownHeadline(*study, "break-even-price", cost)}, 40'000,
                                /*seeds=*/400);
  }
}

TEST(PairsStudy, SetsEachEstimateBesideItsExactValue) {
  const v1::PairsResult result = PlayPairs("", 100'000);
  EXPECT_NEAR(result.score().mean().exact(), 6.221883386, 1e-9);
  for (const v1::Estimate& estimate :
       {result.score().mean(), result.cards().mean(), result.luck_chance(),
        result.wish_pair_chance(), result.bonus_chance()}) {
    EXPECT_TRUE(estimate.has_z_score());
    EXPECT_NEAR(estimate.z_score(), 0, 4);
  }
  EXPECT_EQ(result.score().points_size(), 16);
  EXPECT_GT(result.score().fit().p_value(), 1e-3);
}

TEST(PairsStudy, RejectsTheNormalCurve) {
  const v1::PairsNormalFit fit = PlayPairs("", 10'000).normal_fit();
  EXPECT_EQ(fit.chances_size(), 16);
  EXPECT_GT(fit.misplaced_share(), 0.1);
  EXPECT_LT(fit.test().p_value(), 1e-50);
}

TEST(PairsStudy, SimulatesRulesBeyondTheExactBudget) {
  const v1::PairsResult result = PlayPairs("numbers: 30 copies: 30 opening: 60", 100);
  EXPECT_TRUE(result.score().mean().has_standard_error());
  EXPECT_FALSE(result.score().mean().has_exact() || result.score().has_fit());
}

TEST(PairsStudy, ReportsARunOfNoGames) {
  const v1::PairsResult result = PlayPairs("", 0);
  EXPECT_FALSE(result.has_best_trial() || result.has_best_game() || result.has_normal_fit());
}

TEST(PairsStudy, ReplaysTheBestGameByItsIndexAndByItsCards) {
  const v1::PairsResult result = PlayPairs("wish: 4", 1000);
  int highest = 0;
  for (const auto& point : result.score().points()) {
    if (point.count() > 0) highest = point.value();
  }
  EXPECT_EQ(result.best_game().score(), highest);
  EXPECT_THAT(StudyOfRules("wish: 4")->Replay(kPairsSeed, result.best_trial()),
              EqualsProto(result.best_game()));
  v1::PairsDeck deck;
  *deck.mutable_cards() = result.best_game().drawn();
  EXPECT_THAT(Must(Play("wish: 4", deck)), EqualsProto(result.best_game()));
}

TEST(ReplayDeck, TellsEveryStep) {
  v1::PairsTrace trace = Must(Play("opening: 3 wish_draws: 1 luck_draws: 1 bonus_from: 2",
                                   Proto<v1::PairsDeck>("cards: [1, 0, 2, 1, 2, 5, 6, 9]")));
  trace.clear_rules();
  EXPECT_THAT(trace, EqualsProto(Proto<v1::PairsTrace>(R"(
    drawn: [1, 0, 2, 1, 2, 5, 6] score: 2
    steps { event: EVENT_OPENING draws: 3 drawn: [1, 0, 2] tray: [1, 0, 2] cards_used: 3 }
    steps { event: EVENT_LUCK draws: 1 drawn: 1 tray: [1, 2, 1] cards_used: 4 }
    steps { event: EVENT_WISH_PAIR number: 1 draws: 1 drawn: 2 tray: [2, 2] score: 1 cards_used: 5 }
    steps { event: EVENT_PAIR number: 2 draws: 1 drawn: 5 tray: 5 score: 2 cards_used: 6 }
    steps { event: EVENT_BONUS draws: 1 drawn: 6 tray: [5, 6] score: 2 cards_used: 7 })")));
}

TEST(ReplayDeck, NamesTheFieldAtFault) {
  EXPECT_THAT(Play("wish: 0", {}), IsInvalid("experiment.pairs.rules.wish", "1 to 9"));
  EXPECT_THAT(Play("", {}), IsInvalid("pairs_deck.cards", "draws at least 9"));
  EXPECT_THAT(Play("", Proto<v1::PairsDeck>("cards: [0, 0]")),
              IsInvalid("pairs_deck.cards[1]", "one luck card too many"));
}

TEST(PairsStudy, GivesHonestIntervals) {
  const auto study = StudyOfRules("");
  test::ExpectHonestIntervals(study->experiment(),
                              {test::KnownHeadline(*study, "mean-score", 6.221883)}, 500);
}

// Of the 190 openings, nine are a pair that scores 1, and one the wish, which clears the deck.
TEST(PairsStudy, GivesHonestIntervalsWhenAHighScoreIsRare) {
  auto experiment = Proto<v1::PairsExperiment>(
      "rules { numbers: 10 copies: 2 luck_cards: 0 opening: 2 pair_draws: 0 wish_draws: 18 }");
  CallContext without_exact_odds;
  without_exact_odds.limits.pairs_states = 1;
  for (const CallContext& context : {CallContext(), without_exact_odds}) {
    const auto study = Must(Prepare(experiment, context));
    test::ExpectHonestIntervals(study->experiment(),
                                {test::KnownHeadline(*study, "mean-score", 19.0 / 190),
                                 test::KnownHeadline(*study, "mean-cards", 2 + 18.0 / 190)},
                                10'000);
  }
}

}  // namespace
}  // namespace oddswright::services
