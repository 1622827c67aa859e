#include "core/baccarat/simulation/count_experiment.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <string_view>
#include <vector>

#include "core/baccarat/odds/pricer.h"
#include "core/baccarat/presets.h"
#include "core/baccarat/simulation/shoe_experiment.h"
#include "tests/support/experiment_battery.h"
#include "tests/support/matchers.h"

namespace oddswright::baccarat {
namespace {

using test::ExpectSimulationContract;
using test::IsInvalid;
using test::Must;
using test::PlayTrials;
using testing::ElementsAre;

std::vector<Procedure> AtCuts(ProcedureOptions options, const std::vector<int>& cuts) {
  std::vector<Procedure> procedures;
  for (const int cut : cuts) {
    options.min_cut = options.max_cut = cut;
    procedures.push_back(Must(Procedure::Create(options)));
  }
  return procedures;
}

absl::StatusOr<CountPlan> CasinoPlan(const Bet& bet, CountOptions options = {}) {
  return CountPlan::Create(AtCuts(kCasinoProcedure, {14, 26, 52}), bet, std::move(options));
}

absl::StatusOr<CountPlan> CasinoPlan(std::string_view preset, CountOptions options = {}) {
  return CasinoPlan(Must(FindPreset(preset)), std::move(options));
}

// Player's first two cards both pass the test.
Bet OnBothCards(CardTest test, int pays) {
  test.places = kPlayerPlaces & kOpeningPlaces;
  test.count = {2};
  return Must(Bet::Create("both", {{.when = {.among = {test}}, .pays = {pays}}}));
}

TEST(CountExperiment, KeepsTheContract) {
  ExpectSimulationContract(CountExperiment(Must(CasinoPlan("dragon-7"))), 100);
}

TEST(CountExperiment, KeepsTheContractWithPerfectPlayAndADrawnCut) {
  const Procedure drawn = Must(Procedure::Create({.decks = 2, .min_cut = 5, .max_cut = 40}));
  const CountOptions options{
      .tags = {3, 1, 0, -1, 7, -9, -1, 2, 2, 1}, .triggers = {-6, 0, 6.5}, .perfect_play = true};
  ExpectSimulationContract(
      CountExperiment(Must(CountPlan::Create({drawn}, Must(FindPreset("lucky-6")), options))), 100);
}

TEST(CountExperiment, KeepsTheContractOnRanksAndSuits) {
  const std::vector<Procedure> cuts = AtCuts({.decks = 1, .burn = true}, {5, 6, 40});
  for (const Bet& bet : {Must(FindPreset("player-pair")), Must(FindPreset("lucky-nines"))}) {
    ExpectSimulationContract(CountExperiment(Must(CountPlan::Create(cuts, bet, {}))), 100);
  }
  const CountOptions by_rank{.tags = {1, 0, 0, 0, 0, -1, -1, 0, 0, 0, 2, 0, -1}};
  ExpectSimulationContract(
      CountExperiment(Must(CountPlan::Create(cuts, Must(FindPreset("small")), by_rank))), 100);
}

TEST(CountExperiment, KeepsTheContractInLargeShoes) {
  ExpectSimulationContract(CountExperiment(Must(CountPlan::Create(AtCuts({.decks = 12}, {300}),
                                                                  Must(FindPreset("small")), {}))),
                           50);
}

TEST(CountExperiment, PricesTheUnseenCardsAsTheEnumerationDoes) {
  const Bet bet = Must(FindPreset("perfect-pair"));
  const CountExperiment counting(Must(CasinoPlan(bet)));
  const CountedShoe shoe = counting.Watch(1, 2);
  const Pricer enumeration = Must(Pricer::Create({bet}));
  Shoe unseen = counting.plan().deepest().FreshShoe();
  Must(unseen.Remove(shoe.watched.burned[0]));
  for (size_t i = 0; i < shoe.watched.hands.size(); ++i) {
    EXPECT_NEAR(shoe.prices.at(i).edge,
                NearestDouble(Must(enumeration.Price(unseen)).sheets[0].ExpectedValue()), 1e-14);
    for (const Card card : shoe.watched.hands[i].cards()) Must(unseen.Remove(card));
  }
}

// On the same shoes, so the bets placed are the very same, and only the luck of the hands differs.
TEST(CountExperiment, AgreesWithWhatACounterReallyWinsAtEachCut) {
  const CountExperiment counting(Must(CasinoPlan("dragon-7", {.perfect_play = true})));
  const CountPlan& plan = counting.plan();
  const Tally tally = PlayTrials(counting, 1, 20'000);
  for (size_t cut = 0; cut < plan.cuts().size(); ++cut) {
    const size_t trigger = 2 + cut;
    const auto counter = Must(ShoeExperiment::Create(
        plan.cuts()[cut], {plan.bet()},
        Must(Count::Create(plan.options().tags, plan.options().triggers[trigger]))));
    const ShoeExperiment::StrategySlots& slots = counter->strategy_slots()[0];
    const PlayFigures figures = counting.book().Read(cut, trigger, tally);
    EXPECT_EQ(figures.bet_rate.value,
              RatioEstimate(slots.bets_by_hands.Ratio(PlayTrials(*counter, 1, 20'000))).value);
    const Estimate won = MeanEstimate(slots.net_by_hands.X(PlayTrials(*counter, 2, 500'000)));
    EXPECT_NEAR(figures.units_per_shoe.value, won.value,
                3.5 * std::hypot(won.standard_error, figures.units_per_shoe.standard_error));
  }
  const auto perfect = Must(ShoeExperiment::Create(plan.deepest(), {plan.bet()}, PerfectPlay{}));
  EXPECT_NEAR(
      counting.book().Read(0, plan.triggers().size(), tally).units_per_shoe.value,
      MeanEstimate(perfect->strategy_slots()[0].edges_by_bets->X(PlayTrials(*perfect, 1, 20'000)))
          .value,
      1e-9);
}

// Who bets on every hand has a fresh shoe's figures, but for the small cut-card effect.
TEST(CountExperiment, GivesTheSpreadOfWhatIsReallyWon) {
  const Bet bet = Must(Must(FindPreset("tie")).Paying({12}));
  const CountExperiment counting(Must(CasinoPlan(bet, {.triggers = {-1e6}})));
  const PlayFigures figures = counting.book().Read(2, 0, PlayTrials(counting, 1, 3000));
  const BetSheet sheet = Must(PriceBet(bet, counting.plan().deepest().FreshShoe()));
  const double edge = NearestDouble(sheet.ExpectedValue());
  EXPECT_EQ(figures.bet_rate.value, 1);
  EXPECT_NEAR(figures.of_bets->deviation_per_bet, sheet.StandardDeviation(), 0.002);
  EXPECT_NEAR(*figures.of_bets->desirability_index, 1000 * edge / sheet.StandardDeviation(), 0.3);
  EXPECT_NEAR(*figures.of_bets->n0, NearestDouble(sheet.Variance()) / (edge * edge), 3);
}

// Who bets on every hand sums every hand's own edge. A short shoe has a large effect.
TEST(CutEffects, AgreeWithTheSumOfEveryHandsEdge) {
  const Bet small = Must(FindPreset("small"));
  for (const bool casino : {false, true}) {
    const Procedure procedure = Must(Procedure::Create(
        {.decks = 1, .burn = casino, .min_cut = 11, .max_cut = 16, .extra_hand = casino}));
    const auto shoes = Must(ShoeExperiment::Create(procedure, {small}));
    Must(shoes->PriceAtCut());
    const Estimate effect = shoes->cut_effects()->Effect(kWinners, PlayTrials(*shoes, 1, 300'000));
    const CountExperiment always(Must(CountPlan::Create({procedure}, small, {.triggers = {-1e6}})));
    const Estimate edge = always.book().Read(0, 0, PlayTrials(always, 2, 1'500'000)).of_bets->edge;
    const double error = std::hypot(edge.standard_error, effect.standard_error);
    EXPECT_NEAR(effect.value, edge.value - NearestDouble(always.plan().fresh_edge()), 3.5 * error);
    EXPECT_LT(effect.value, -6 * error);
  }
}

TEST(CountExperiment, HasHonestIntervals) {
  const std::vector<Procedure> cuts = AtCuts({.decks = 1}, {8});
  const Bet bet = Must(FindPreset("small"));
  const CountExperiment counting(Must(CountPlan::Create(cuts, bet, {.triggers = {4, 8, 30}})));
  const Tally long_run = PlayTrials(counting, 12345, 1'000'000);
  std::vector<test::KnownFigure> figures;
  for (const size_t trigger : {0, 2}) {
    const auto units = [&counting, trigger](const Tally& tally) {
      return counting.book().Read(0, trigger, tally).units_per_shoe;
    };
    figures.push_back({"units", units(long_run).value, units});
  }
  const auto lead = [&](const Tally& tally) {
    return *counting.book().Read(0, 0, tally).lead_over_next;
  };
  figures.push_back({"lead", lead(long_run).value, lead});
  test::ExpectHonestIntervals(counting, figures, 5000);
}

TEST(CountPlan, DerivesThePublishedTagsAndTriggersAboutTheBest) {
  const CountPlan plan = Must(CasinoPlan("dragon-7", {.trigger = 3.5}));
  EXPECT_THAT(plan.options().tags, ElementsAre(0, 0, 0, -1, -1, -1, -1, 2, 2, 0));
  EXPECT_THAT(plan.options().triggers, ElementsAre(1, 2, 3, 3.5, 4, 5, 6, 7, 8, 9, 10, 11, 12));
  EXPECT_FALSE(plan.options().perfect_play);
  const CountPlan scaled =
      Must(CasinoPlan("dragon-7", {.tags = {0, 0, 0, -100, -100, -100, -100, 200, 200, 0}}));
  EXPECT_EQ(scaled.options().triggers.front(), 100);
  EXPECT_NEAR(*scaled.correlation(), *plan.correlation(), 1e-12);
}

TEST(CountPlan, DerivesTagsByRankOrSuitWhereThoseDiffer) {
  const CountPlan kings = Must(CasinoPlan(OnBothCards({.ranks = {13}}, 150)));
  EXPECT_THAT(kings.options().tags, ElementsAre(1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, -12));
  EXPECT_TRUE(kings.options().perfect_play);
  const CountPlan hearts =
      Must(CasinoPlan(OnBothCards({.suits = {static_cast<int>(Suit::kHearts)}}, 14)));
  ASSERT_EQ(hearts.tags().size(), kDeckCards);
  EXPECT_THAT(std::vector(hearts.tags().begin(), hearts.tags().begin() + kSuits),
              ElementsAre(1, 1, -3, 1));
}

TEST(CountPlan, HasOnlyPerfectPlayForABetThatNoCountFollows) {
  const CountPlan plan = Must(CasinoPlan("player-pair"));
  EXPECT_TRUE(plan.triggers().empty());
  EXPECT_EQ(plan.players(), 1);
  EXPECT_THAT(CasinoPlan("player-pair", {.trigger = 4}), IsInvalid("trigger", "has no count"));
}

TEST(CountPlan, RefusesBadOptions) {
  EXPECT_THAT(CasinoPlan("tie", {.tags = {1, 2}}), IsInvalid("tags", "there are 2 tags"));
  EXPECT_THAT(CasinoPlan("tie", {.tags = std::vector(13, 100'001)}),
              IsInvalid("tags[0]", "100001"));
  EXPECT_THAT(CasinoPlan("tie", {.tags = std::vector(10, 1), .level = 2}),
              IsInvalid("level", "tags were given"));
  EXPECT_THAT(CasinoPlan("tie", {.level = 11}), IsInvalid("level", "1 to 10"));
  EXPECT_THAT(CasinoPlan("tie", {.triggers = {1, std::nan("")}}), IsInvalid("triggers[1]", "nan"));
  EXPECT_THAT(CasinoPlan("tie", {.trigger = 1e8}), IsInvalid("trigger", "out of range"));
  std::vector<double> forty(CountPlan::kMaxTriggers);
  std::iota(forty.begin(), forty.end(), 0);
  EXPECT_TRUE(CasinoPlan("tie", {.triggers = forty, .trigger = 39}).ok());
  EXPECT_THAT(CasinoPlan("tie", {.triggers = forty, .trigger = 40}),
              IsInvalid("triggers", "is 40"));
}

TEST(CountPlan, RefusesBetsThatItCannotPriceBeforeAHand) {
  const Bet insurance =
      Must(Bet::Create("insurance", {{.when = {.winner = Winner::kBanker}}},
                       {.offered = Condition{.player = {.two_card_totals = {5}}}}));
  EXPECT_THAT(CasinoPlan(insurance), IsInvalid("bet", "offered on some hands only"));
  const Bet mixed = Must(Bet::Create(
      "mixed", {{.when = {.winner = Winner::kBanker, .among = {{.same_suit = false}}}}}));
  EXPECT_THAT(CasinoPlan(mixed), IsInvalid("bet", "suits of too many cards"));
}

}  // namespace
}  // namespace oddswright::baccarat
