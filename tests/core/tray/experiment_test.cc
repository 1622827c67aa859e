#include "core/tray/experiment.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

#include "core/tray/figures.h"
#include "core/tray/odds.h"
#include "tests/core/tray/sheets.h"
#include "tests/core/tray/written_tray.h"
#include "tests/support/experiment_battery.h"

namespace oddswright::tray {
namespace {

TEST(TrayExperiment, KeepsTheSimulationContract) {
  for (const auto& [name, sheet] : VariedSheets()) {
    SCOPED_TRACE(name);
    test::ExpectSimulationContract(GamesOf(sheet), 3000);
  }
}

// About one word in 4,400 is unfair to a die of 1,000 sides, and its trial goes to the twin.
TEST(TrayExperiment, EqualsItsTwinWhereWordsAreUnfair) {
  test::ExpectKernelEqualsTwin(GamesOf({.hidden_chance = Ratio(21, 1000)}), 1, {0, 20'000});
}

TEST(TrayExperiment, KeepsItsScheme) {
  std::vector<Piece> pieces;
  Dealer(RulesOf({}), kLongestGame).Play(/*seed=*/0, /*trial=*/0, &pieces);
  // Philox's published first word for a zero key and counter is 0x6627e8d5: 0.352812 in base 9.
  EXPECT_THAT(std::span(pieces).first(6), testing::ElementsAre(4, 6, 3, 9, 2, 3));
}

TEST(TrayExperiment, CutsEndlessGamesShortAndThenGivesNoInterval) {
  const GameExperiment games(Dealer(RulesOf({.pair = 100, .clear = 100}), kLongestGame));
  test::ExpectKernelEqualsTwin(games, 1, {0, 3});
  const Tally tally = test::PlayTrials(games, 1, 3);
  EXPECT_EQ(tally[games.slots().cut_short][0], 3);
  const Estimate mean = Figures(games, std::nullopt, std::nullopt).MeanBags(tally);
  EXPECT_GE(mean.value, kLongestGame);
  EXPECT_TRUE(std::isinf(mean.HalfWidth()));
}

TEST(TrayExperiment, LeavesRoomForGamesThatSmallHandsMakeLong) {
  const GameExperiment games = GamesOf({.colours = 2, .line = 0, .clear = 20, .wish = 0});
  const Tally tally = test::PlayTrials(games, 1, 100'000);
  EXPECT_GT(tally[games.slots().longest].value, 1024);
  EXPECT_EQ(tally[games.slots().cut_short][0], 0);
}

TEST(TrayExperiment, DrawsFromABoxAsEveryOrderOfItWould) {
  const RuleSheet sheet{.colours = 4, .bags = 3, .clear = 2, .box = 2};
  std::vector<Piece> box = {1, 1, 2, 2, 3, 3, 4, 4};
  double orders = 0;
  double bags = 0;
  do {
    WrittenGame game{.hand = sheet.bags};
    const auto next = [&] { return game.opened < 8 ? box[game.opened] : kNoPiece; };
    while (game.hand > 0 && game.opened < 8) PlayWrittenRound(sheet, next, game);
    ++orders;
    bags += game.opened;
  } while (std::next_permutation(box.begin(), box.end()));
  const GameExperiment games = GamesOf(sheet);
  const Estimate mean =
      Figures(games, std::nullopt, std::nullopt).MeanBags(test::PlayTrials(games, 1, 500'000));
  EXPECT_NEAR(mean.value, bags / orders, 4 * mean.standard_error);
}

TEST(TrayExperiment, AgreesWithTheExactOddsUnderWeightsAndHiddenPieces) {
  const RuleSheet sheet{.line = 0,
                        .wish_paid = WishPaid::kOnRemoval,
                        .hidden_chance = Ratio(1, 30),
                        .weights = {2, 3, 3, 3, 3, 4, 4, 4, 5}};
  const GameExperiment games = GamesOf(sheet);
  const Figures figures(
      games, std::nullopt,
      test::Must(test::Must(Solver::Create(RulesOf(sheet))).Calculate(10, INT32_MAX)));
  const Tally tally = test::PlayTrials(games, 1, 500'000);
  EXPECT_LT(std::abs(figures.MeanBags(tally).z_score.value()), 4);
  for (const Event event : games.dealer().rules().PossibleEvents()) {
    EXPECT_LT(std::abs(figures.MeanCount(event, tally).z_score.value()), 4) << event;
  }
}

TEST(TrayExperiment, HasHonestIntervalsEvenWhenALargePrizeIsRare) {
  for (const RuleSheet& sheet :
       {RuleSheet{.line = 0},
        RuleSheet{.line = 0, .hidden = 100, .hidden_chance = Ratio(1, 5000)}}) {
    const GameExperiment games = GamesOf(sheet);
    const Rules& rules = games.dealer().rules();
    const Odds odds = test::Must(test::Must(Solver::Create(rules)).Calculate(10, INT32_MAX));
    const Figures with(games, std::nullopt, odds);
    const Figures without(games, SampledGrowth(rules), std::nullopt);
    const double mean = NearestDouble(odds.received.Mean());
    test::ExpectHonestIntervals(
        games,
        {{"mean, beside the exact odds", mean, [&](const Tally& it) { return with.MeanBags(it); }},
         {"mean", mean, [&](const Tally& it) { return without.MeanBags(it); }},
         {"families", odds.events[kFamily],
          [&](const Tally& it) { return without.MeanCount(kFamily, it); }},
         {"pairs", odds.events[kPair],
          [&](const Tally& it) { return without.MeanCount(kPair, it); }},
         {"30 or more", NearestDouble(odds.received.AtLeast(30)),
          [&](const Tally& it) { return without.AtLeast(30, it); }}},
        20'000, /*seeds=*/100);
  }
}

}  // namespace
}  // namespace oddswright::tray
