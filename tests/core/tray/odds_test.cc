#include "core/tray/odds.h"

#include <gmock/gmock.h>

#include <cmath>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/tray/figures.h"
#include "tests/core/tray/sheets.h"
#include "tests/core/tray/written_tray.h"
#include "tests/support/experiment_battery.h"
#include "tests/support/reference.h"

namespace oddswright::tray {
namespace {

using test::IsInvalid;
using test::Must;

constexpr int64_t kAmpleSteps = 50'000'000'000;

Odds OddsOf(const RuleSheet& sheet) {
  return Must(Must(Solver::Create(RulesOf(sheet))).Calculate(sheet.bags, kAmpleSteps));
}

RuleSheet ReferenceSheet(const nlohmann::json& given) {
  const std::map<std::string, WishPaid> moments = {{"at once", WishPaid::kAtOnce},
                                                   {"after the deal", WishPaid::kAfterDeal},
                                                   {"on removal", WishPaid::kOnRemoval}};
  return {.colours = given.value("colours", 9),
          .bags = given.value("bags", 10),
          .line = given.value("line", 3),
          .family = given.value("family", 5),
          .clear = given.value("clear", 5),
          .wish_paid = moments.at(given.value("wish_paid", "at once")),
          .hidden_chance = ShortestDecimal(given.value("hidden_chance", 0.0))};
}

// One unit of the last digit that a figure is given to.
double LastDigitOf(double figure) {
  const BigInt denominator = ShortestDecimal(figure).get_den();
  int64_t power = 1;
  while (power % denominator.get_si() != 0) power *= 10;
  return 1 / static_cast<double>(power);
}

class TrayReference : public testing::TestWithParam<const char*> {};

TEST_P(TrayReference, HasEveryFigureAndTheSimulationAgrees) {
  const nlohmann::json expected = test::Reference("tray-computed").at(GetParam());
  const RuleSheet sheet = ReferenceSheet(expected["rules"]);
  const Odds odds = OddsOf(sheet);
  const GameExperiment games = GamesOf(sheet);
  const Tally tally = test::PlayTrials(games, 1, 1'000'000);
  const Figures figures(games, std::nullopt, odds);

  const double mean = expected["mean"];
  const double variance = expected["variance"];
  EXPECT_NEAR(NearestDouble(odds.received.Mean()), mean, LastDigitOf(mean));
  EXPECT_NEAR(NearestDouble(odds.received.Variance()), variance, LastDigitOf(variance));
  EXPECT_NEAR(figures.MeanBags(tally).value, mean, 4 * std::sqrt(variance / 1e6));
  const double spread = StandardDeviation(SumsOfHistogram(tally[games.slots().by_bags]));
  EXPECT_NEAR(spread * spread, variance, 0.01 * variance);
  for (const auto& [from, given] : expected["at_least"].items()) {
    const int bags = std::stoi(from);
    const double chance = given;
    EXPECT_NEAR(NearestDouble(odds.received.AtLeast(bags)), chance,
                chance < 1e-6 ? 1e-9 : LastDigitOf(chance));
    EXPECT_LT(std::abs(figures.AtLeast(bags, tally).z_score.value()), 4) << bags;
  }
  double received = sheet.bags;
  for (const Event event : games.dealer().rules().PossibleEvents()) {
    received += odds.events[event] * games.dealer().rules().award(event);
    EXPECT_LT(std::abs(figures.MeanCount(event, tally).z_score.value()), 4) << event;
  }
  EXPECT_NEAR(received, mean, LastDigitOf(mean));
}

INSTANTIATE_TEST_SUITE_P(Tray, TrayReference,
                         testing::Values("pairs-only", "no-lines", "hidden", "standard",
                                         "published"));

TEST(TrayOdds, EqualsBruteForceOverEverySequenceOfPieces) {
  constexpr int kMost = 12;
  const Fraction often = Ratio(1, 8);
  const std::vector<RuleSheet> sheets = {
      {.colours = 3, .bags = 5, .pair = 0, .line = 1, .clear = 1},
      {.colours = 2,
       .bags = 9,
       .pair = 0,
       .line = 1,
       .clear = 1,
       .wish = 0,
       .hidden = 1,
       .hidden_chance = often},
      {.colours = 3,
       .bags = 6,
       .pair = 0,
       .line = 1,
       .clear = 0,
       .wish_paid = WishPaid::kOnRemoval},
      {.colours = 3,
       .bags = 4,
       .pair = 0,
       .line = 1,
       .clear = 0,
       .wish_paid = WishPaid::kAfterDeal},
      {.colours = 3,
       .bags = 3,
       .line = 0,
       .hidden = 1,
       .hidden_chance = often,
       .weights = {1, 3, 5}},
      {.colours = 3, .bags = 5, .line = 0, .wish = 0, .weights = {2, 2, 5}},
      {.colours = 3,
       .bags = 2,
       .line = 0,
       .wish = 2,
       .wish_paid = WishPaid::kOnRemoval,
       .weights = {1, 4, 4}}};
  for (const RuleSheet& sheet : sheets) {
    const Odds odds = OddsOf(sheet);
    const std::vector<double> written = WrittenChances(sheet, kMost);
    for (int bags = 0; bags <= kMost; ++bags) {
      EXPECT_NEAR(NearestDouble(odds.received.Chance(bags)), written[bags], kLeftOut)
          << "sheet " << &sheet - sheets.data() << ", " << bags << " bags";
    }
  }
}

TEST(TrayOdds, AreTheSameOnEveryVectorTarget) {
  const RuleSheet sheet{.bags = 40, .line = 0};
  const Fraction mean = OddsOf(sheet).received.Mean();
  test::ForEachVectorTarget([&] { EXPECT_EQ(OddsOf(sheet).received.Mean(), mean); });
}

// With only the wish paying, each bag has one child with chance 1/9.
TEST(TrayOdds, HaveTheMomentsOfABranchingProcess) {
  const Odds odds = OddsOf({.bags = 1000, .pair = 0, .line = 0, .family = 0, .clear = 0});
  EXPECT_NEAR(NearestDouble(odds.received.Mean()), 1000 * 9 / 8.0, 1e-7);
  EXPECT_NEAR(NearestDouble(odds.received.Variance()), 1000 * 9 / 64.0, 1e-5);
}

// Without a family, every piece leaves in a pair in the end.
TEST(TrayGrowth, IsHalfAPairAndAShareOfTheWish) {
  const Rules rules = RulesOf({.colours = 7, .line = 0, .clear = 0, .wish = 3});
  const Growth exact = Must(Solver::Create(rules)).growth();
  EXPECT_NEAR(exact.earned_per_bag(), 1 / 2.0 + 3 / 7.0, 1e-9);
  EXPECT_TRUE(exact.IsNearlyEndless());
  const Growth sampled = Must(Growth::Sampled(rules));
  EXPECT_NEAR(sampled.earned_per_bag(), exact.earned_per_bag(), 4 * *sampled.standard_error());
  EXPECT_FALSE(Must(Growth::Sampled(RulesOf({}))).IsNearlyEndless());
}

TEST(TrayGrowth, RefusesRulesThatEarnABagForEachOneOpened) {
  for (const RuleSheet& sheet :
       {RuleSheet{.colours = 8, .pair = 2, .line = 0, .clear = 0, .wish = 0},
        RuleSheet{.colours = 2}, RuleSheet{.line = 0, .wish = 5},
        RuleSheet{.colours = 3, .weights = {5, 1, 1}}}) {
    EXPECT_THAT(Solver::Create(RulesOf(sheet)), IsInvalid("", "a game need not end"));
    EXPECT_THAT(Growth::Sampled(RulesOf(sheet)), IsInvalid("", "a game need not end"));
  }
}

TEST(TraySolver, PointsToSimulationPastItsReach) {
  EXPECT_THAT(Solver::Create(RulesOf({.box = 9})), IsInvalid("box", "simulate"));
  EXPECT_THAT(Solver::Create(RulesOf({.weights = {1, 1, 1, 1, 1, 1, 1, 1, 2}})),
              IsInvalid("weights", "weights and lines together"));
  EXPECT_THAT(Solver::Create(RulesOf(
                  {.colours = 11, .line = 0, .weights = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}})),
              IsInvalid("weights", "so many different weights"));
  const Solver solver = Must(Solver::Create(RulesOf({.line = 0})));
  EXPECT_TRUE(solver.CheckBudget(std::vector{10}, 2'000'000).ok());
  EXPECT_THAT(solver.CheckBudget(std::vector{10, 500}, 2'000'000), IsInvalid("", "simulate"));
  std::stop_source stopped;
  stopped.request_stop();
  EXPECT_TRUE(absl::IsCancelled(solver.Calculate(10, kAmpleSteps, stopped.get_token()).status()));
}

// Small hands clear this tray so often that games are far longer than its growth suggests.
TEST(TraySolver, GivesUpOnWorkThatOutrunsItsForecast) {
  const Solver solver =
      Must(Solver::Create(RulesOf({.colours = 2, .line = 0, .clear = 100, .wish = 0})));
  ASSERT_TRUE(solver.CheckBudget(std::vector{10}, 10'000).ok());
  EXPECT_THAT(solver.Calculate(10, 10'000), IsInvalid("", "simulate"));
}

}  // namespace
}  // namespace oddswright::tray
