#include "core/baccarat/simulation/shoe_experiment.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <limits>
#include <memory>
#include <vector>

#include "core/baccarat/odds/pricer.h"
#include "core/baccarat/presets.h"
#include "tests/support/experiment_battery.h"
#include "tests/support/matchers.h"

namespace oddswright::baccarat {
namespace {

using test::ExpectSimulationContract;
using test::IsInvalid;
using test::Must;

constexpr std::array kDragonTags = {0, 0, 0, -1, -1, -1, -1, 2, 2, 0};

Bet Preset(std::string_view name) { return Must(FindPreset(name)); }

std::unique_ptr<ShoeExperiment> Shoes(const ProcedureOptions& options, std::vector<Bet> bets,
                                      Strategy strategy = {}) {
  return Must(ShoeExperiment::Create(Must(Procedure::Create(options)), std::move(bets),
                                     std::move(strategy)));
}

TEST(ShoeExperiment, KeepsTheContractOnTheMainBets) {
  const auto shoes = Shoes({}, {MainBets().begin(), MainBets().end()});
  EXPECT_TRUE(shoes->fits_kernel());
  ExpectSimulationContract(*shoes, 3000);
}

TEST(ShoeExperiment, KeepsTheContractOnEveryPresetAtOnce) {
  const auto shoes = Shoes(kCasinoProcedure, {Presets().begin(), Presets().end()});
  EXPECT_TRUE(shoes->fits_kernel());
  ExpectSimulationContract(*shoes, 1000);
}

TEST(ShoeExperiment, KeepsTheContractOnRanksWithoutSuits) {
  const Bet twins = Must(Bet::Create("twins", {{.when = {.same_rank_pairs = true}, .pays = {99}}}));
  ExpectSimulationContract(*Shoes({.decks = 6}, {Preset("player-pair"), twins}), 1000);
}

TEST(ShoeExperiment, KeepsTheContractWithACount) {
  const Count unbalanced = Must(Count::Create(std::array{3, 1, 0, -1, 7, -9, -1, 2, 2, 1}, 6.5));
  for (const ProcedureOptions& options : {ProcedureOptions{}, kCasinoProcedure}) {
    ExpectSimulationContract(
        *Shoes(options, {Preset("dragon-7"), Preset("perfect-pair")}, unbalanced), 1000);
  }
}

TEST(ShoeExperiment, KeepsTheContractWithPerfectPlay) {
  const ProcedureOptions one_deck{.decks = 1, .burn = true, .min_cut = 5, .max_cut = 9};
  ExpectSimulationContract(*Shoes(one_deck, {Preset("tie")}, PerfectPlay{}), 200);
  const Bet insurance =
      Must(Bet::Create("insurance", {{.when = {.winner = Winner::kBanker}, .pays = {1, 2}}},
                       {.offered = Condition{.player = {.two_card_totals = {5}},
                                             .banker = {.two_card_totals = {6}}}}));
  ExpectSimulationContract(*Shoes({.decks = 10}, {Preset("dragon-7"), insurance}, PerfectPlay{}),
                           70);
}

TEST(ShoeExperiment, KeepsTheContractWithExactEdges) {
  for (const ProcedureOptions& options :
       {ProcedureOptions{.decks = 1, .min_cut = 11, .max_cut = 30}, kCasinoProcedure}) {
    const auto shoes = Shoes(options, {Preset("small"), Preset("perfect-pair")});
    Must(shoes->PriceAtCut());
    ExpectSimulationContract(*shoes, 200);
  }
}

TEST(CutEffects, NeedEnoughCardsBehindTheCut) {
  EXPECT_THAT(Shoes({.min_cut = 10}, {Preset("tie")})->PriceAtCut(),
              IsInvalid("procedure.min_cut", "at least 11"));
}

TEST(ShoeExperiment, PlaysOddsTooLongForItsLanesOnTheTwin) {
  const auto bet = [](int stake) {
    return Must(Bet::Create(
        "long", {{.when = {.winner = Winner::kTie}, .pays = {1, stake}}, {.pays = {kMaxOdds}}}));
  };
  const auto widest = Shoes({}, {bet(23)});
  const auto wider = Shoes({}, {bet(999)});
  EXPECT_TRUE(widest->fits_kernel());
  EXPECT_FALSE(wider->fits_kernel());
  ExpectSimulationContract(*widest, 200);
  ExpectSimulationContract(*wider, 200);
}

TEST(ShoeExperiment, DealsTheSameShoesWhateverTheBets) {
  const auto plain = Shoes({}, {Preset("tie")});
  const auto busy =
      Shoes({}, {Preset("tie"), Preset("perfect-pair")}, Must(Count::Create(kDragonTags, 1)));
  const auto tie_net = [](const ShoeExperiment& shoes) {
    const RatioSums sums =
        shoes.flat_slots()[kWinners].net_by_hands.Ratio(test::PlayTrials(shoes, 5, 1000));
    return std::array{sums.x, sums.y, sums.xx};
  };
  EXPECT_TRUE(tie_net(*plain) == tie_net(*busy));
}

TEST(Count, TriggersOnTheUnroundedTrueCount) {
  const Count four = Must(Count::Create(kDragonTags, 4));
  EXPECT_TRUE(four.Triggers(8, 104));
  EXPECT_FALSE(four.Triggers(8, 105));
  const Count tenth = Must(Count::Create(kDragonTags, 0.1));
  EXPECT_TRUE(tenth.Triggers(1, 520));
  EXPECT_FALSE(tenth.Triggers(1, 521));
  const Count negative = Must(Count::Create(kDragonTags, -2));
  EXPECT_TRUE(negative.Triggers(-4, 104));
  EXPECT_FALSE(negative.Triggers(-4, 103));
}

TEST(Count, RefusesBadTagsAndTriggers) {
  EXPECT_THAT(Count::Create(std::array{1, 2}, 0), IsInvalid("tags", "there must be 10"));
  EXPECT_THAT(Count::Create(std::array{0, 0, 100'001, 0, 0, 0, 0, 0, 0, 0}, 0),
              IsInvalid("tags[2]", "100001"));
  EXPECT_THAT(Count::Create(kDragonTags, std::numeric_limits<double>::quiet_NaN()),
              IsInvalid("trigger", "nan"));
}

TEST(WatchedShoe, SeesTheTurnedCardButNotThoseFaceDown) {
  const Count by_value = Must(Count::Create(std::array{1, 2, 3, 4, 5, 6, 7, 8, 9, 10}, 0));
  const WatchedShoe shoe =
      WatchedShoe::Deal(Must(Procedure::Create(kCasinoProcedure)), {1, 2}, by_value.tags());
  EXPECT_EQ(shoe.unseen_cards[0], 415);
  EXPECT_EQ(shoe.running_counts[0], std::min(shoe.burned[0].rank, 10));
  EXPECT_EQ(shoe.unseen_cards[1], 415 - shoe.hands[0].outcome.cards());
}

TEST(PerfectPlay, BetsExactlyWhenTheSheetOfTheUnseenCardsIsPositive) {
  const Bet bet = Preset("lucky-6");
  const auto shoes = Shoes(kCasinoProcedure, {bet}, PerfectPlay{});
  int placed = 0;
  for (uint64_t trial = 0; trial < 3; ++trial) {
    const WatchedShoe shoe = shoes->Watch(1, trial);
    const std::vector<Decision> decisions = shoes->Decide(shoe, 0);
    Shoe unseen = shoes->procedure().FreshShoe();
    Must(unseen.Remove(shoe.burned[0]));
    for (size_t i = 0; i < shoe.hands.size(); ++i) {
      const Fraction edge = Must(PriceBet(bet, unseen)).ExpectedValue();
      EXPECT_EQ(decisions[i].placed, edge > 0);
      EXPECT_NEAR(decisions[i].edge, NearestDouble(edge), 1e-14);
      placed += decisions[i].placed ? 1 : 0;
      for (const Card card : shoe.hands[i].cards()) Must(unseen.Remove(card));
    }
  }
  EXPECT_GT(placed, 0);
}

TEST(PerfectPlay, RefusesMorePayoutsThanItCanKeepUpWith) {
  const Bet seven_payouts = Preset("dragon-bonus-player");  // 30, 10, 6, 4, 2, 1 and a push.
  EXPECT_TRUE(Shoes({}, std::vector(28, seven_payouts), PerfectPlay{})->plays_perfectly());
  EXPECT_THAT(ShoeExperiment::Create(Must(Procedure::Create()), std::vector(100, seven_payouts),
                                     PerfectPlay{}),
              IsInvalid("bets", "the first 29 have 203"));
}

TEST(PerfectPlay, RefusesBetsOnPairs) {
  EXPECT_THAT(ShoeExperiment::Create(Must(Procedure::Create()),
                                     {Preset("tie"), Preset("either-pair")}, PerfectPlay{}),
              IsInvalid("bets[1]", "only bets on card values"));
}

}  // namespace
}  // namespace oddswright::baccarat
