#include "core/bingo/programme/experiment.h"

#include <gtest/gtest.h>

#include <cmath>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "core/bingo/programme/estimates.h"
#include "core/bingo/simulation/experiment.h"
#include "tests/core/bingo/programme/brute_force.h"
#include "tests/core/bingo/programme/nights.h"
#include "tests/support/experiment_battery.h"
#include "tests/support/matchers.h"

namespace oddswright::bingo {
namespace {

std::unique_ptr<NightExperiment> ExperimentOf(Night night) {
  return test::Must(NightExperiment::Create(std::move(night)));
}

Pricing SimulatedPricingOf(const NightExperiment& experiment, uint64_t trials,
                           int64_t exact_cards = kAnyRoom) {
  ExactPrizes exact = ExactPrizes::Of(experiment.night(), exact_cards).value();
  return EstimatePricing(experiment, test::PlayTrials(experiment, 1, trials), exact).value();
}

// The kernel counts winners and names none. But it plays the first n cards for every n, and a card
// cannot join a room without showing whether it wins there.
TEST(NightExperiment, KernelGivesEveryPrizeAsBruteForceDoesInEveryRoomUpToItsOwn) {
  int winners_seen = 0;
  for (uint64_t seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    brute_force::Generator any(seed);
    const Format format = any.AnyFormat();
    const int cards = any.From(1, 9);
    std::vector<int> sizes;
    for (int size = 1; size < cards; ++size) sizes.push_back(size);
    const bool given = any.OneIn(2);
    const Game game{any.AnyProgramme(format), cards, !given && format.is_ticket() && any.OneIn(3)};
    const auto experiment = ExperimentOf(test::Must(Night::Create(
        {game}, sizes, kAnyRoom, given ? any.AnyCards(format, cards) : std::vector<Card>())));
    const DealtGame& dealt = experiment->game(0);
    const std::vector<Card> room = dealt.Cards(seed, 7);
    std::vector<PrizePlays> plays(dealt.sizes().size() * game.programme.prizes().size());
    PlayRoomInLanes(dealt, seed, 7, plays);
    for (const int play : {any.From(0, 127), any.From(128, 255)}) {
      const std::vector<int> calls = dealt.dealer().Calls(seed, dealt.FirstPlay(7) + play);
      auto found = plays.begin();
      for (const int size : dealt.sizes()) {
        for (const Award& award :
             brute_force::Play(game.programme, std::span(room).first(size), calls)) {
          ASSERT_EQ(found->call[play], award.call);
          ASSERT_EQ(found++->winners[play], award.winners.size());
          winners_seen += static_cast<int>(award.winners.size());
        }
      }
    }
    test::ExpectKernelEqualsTwin(*experiment, seed, {0, 1});
  }
  EXPECT_GT(winners_seen, 1000);
}

TEST(NightExperiment, KeepsTheSimulationContract) {
  const Pattern house = PresetFor(90, "full-house");
  const Game tickets = GameOf({{.name = "line", .pattern = PresetFor(90, "line"), .amount = {1}},
                               {.pattern = house, .amount = {3}, .after = "line", .place = 2},
                               {.pattern = house, .amount = {1}, .to_go = 2}},
                              8);
  const Game squares = GameOf({{.pattern = PresetFor(30, "line"), .amount = {9}, .within = 6}}, 5);
  test::ExpectSimulationContract(*ExperimentOf(NightOf({tickets, squares}, {3})), 12);

  // More cards than a byte counts.
  const Game crowd = GameOf({{.pattern = PresetFor(30, "line"), .amount = {1}, .to_go = 2}}, 700);
  test::ExpectKernelEqualsTwin(*ExperimentOf(NightOf({crowd})), 1, {0, 1});
}

TEST(NightExperiment, AgreesWithEveryExactFigure) {
  int compared = 0;
  const auto check = [&](const Figure& figure) {
    if (!figure || !figure->exact) return;

    compared += figure->z_score ? 1 : 0;
    EXPECT_LT(std::abs(figure->z_score.value_or(0)), 4.5);
  };
  for (uint64_t seed = 0; seed < 40; ++seed) {
    SCOPED_TRACE(seed);
    brute_force::Generator any(seed);
    const Format format = Format::Create(30).value();
    const auto experiment = ExperimentOf(NightOf(
        {{any.AnyProgramme(format), any.From(1, 30)}, {any.AnyProgramme(format), any.From(1, 30)}},
        {2}));
    for (const NightFigures& night : SimulatedPricingOf(*experiment, 100).turnouts) {
      for (const GameFigures& game : night.games) {
        for (const PayoutFigures& payout : {night.payout, game.payout}) {
          for (const Figure& figure : {payout.mean, payout.deviation, payout.loss}) check(figure);
        }
        for (const PrizeFigures& p : game.prizes) {
          for (const Figure& figure : {p.chance, p.cost, p.mean_call, p.mean_winners, p.shared})
            check(figure);
        }
      }
    }
  }
  EXPECT_GT(compared, 500);
}

// Figures are read with no exact odds to lean on, and held to those.
void ExpectHonestWithoutExactOdds(const Night& night, uint64_t enough_trials) {
  const auto experiment = ExperimentOf(night);
  const NightFigures truth = ExactPricingOf(night).turnouts[0];
  ExactPrizes none = ExactPrizes::Of(night, 0).value();
  const NightFigures unknown = PriceTurnout(none, 0, true).value();
  std::vector<test::KnownFigure> figures;
  const auto add = [&](const std::string& name,
                       const std::function<Figure(const NightFigures&)>& of) {
    if (!of(truth)) return;
    figures.push_back(
        {name, of(truth)->value, [&, of](const Tally& tally) {
           return of(EstimateTurnout(*experiment, 0, tally, unknown)).value_or(Estimate());
         }});
  };
  add("payout", [](const NightFigures& f) { return f.payout.mean; });
  add("deviation", [](const NightFigures& f) { return f.payout.deviation; });
  add("loss", [](const NightFigures& f) { return f.payout.loss; });
  add("cost", [](const NightFigures& f) { return f.games[0].prizes[0].cost; });
  add("call", [](const NightFigures& f) { return f.games[0].prizes[0].mean_call; });
  add("winners", [](const NightFigures& f) { return f.games[0].prizes[1].mean_winners; });
  add("shared", [](const NightFigures& f) { return f.games[0].prizes[1].shared; });
  add("games", [](const NightFigures& f) { return f.games[0].prizes[0].games_between_wins; });
  test::ExpectHonestIntervals(*experiment, figures, enough_trials);
}

// Two cards that have much in common tie often, so here the plays of a room are far from
// independent.
TEST(NightExperiment, GivesHonestIntervalsThoughARoomsPlaysAreAlike) {
  const Pattern house = PresetFor(30, "coverall");
  const Game game = GameOf({{.pattern = house, .amount = {1}, .to_go = 1},
                            {.pattern = house, .amount = {3}, .within = 27}},
                           2);
  ExpectHonestWithoutExactOdds(NightOf({game}), 54);
}

TEST(NightExperiment, GivesHonestIntervalsWhenAJackpotIsRare) {
  const Pattern house = PresetFor(30, "coverall");
  const Game game = GameOf({{.pattern = house, .amount = {5000}, .within = 16},
                            {.pattern = house, .amount = {4}, .within = 26}},
                           4);
  ExpectHonestWithoutExactOdds(NightOf({game, game}), 80);
}

TEST(NightExperiment, GivesHonestIntervalsForAJackpotWhoseCallsRise) {
  const Pattern house = PresetFor(30, "coverall");
  const Game game = GameOf(
      {{.pattern = house, .amount = {100}, .within = 18, .progressive = Progressive{{1}, 10}},
       {.pattern = house, .amount = {4}, .within = 26}},
      4);
  ExpectHonestWithoutExactOdds(NightOf({game}), 54);
}

// How soon three cards have their corners depends much on the numbers that they share.
TEST(NightExperiment, GivesHonestIntervalsForARisingJackpotInRoomsThatDiffer) {
  const Pattern corners = PresetFor(30, "corners");
  const Game game = GameOf(
      {{.pattern = corners, .amount = {100}, .within = 20, .progressive = Progressive{{1}, 100}},
       {.pattern = corners, .amount = {4}}},
      3);
  ExpectHonestWithoutExactOdds(NightOf({game}), 54);
}

TEST(NightExperiment, NamesTheJackpotThatHasNotComeUpAndCanUseItsExactCost) {
  const Pattern house = PresetFor(30, "coverall");
  const auto experiment = ExperimentOf(
      NightOf({GameOf({{.name = "jackpot", .pattern = house, .amount = {1'000'000}, .within = 10},
                       {.pattern = house, .amount = {5}, .place = 2, .within = 26}},
                      10)}));
  const PayoutFigures payout = SimulatedPricingOf(*experiment, 20).turnouts[0].payout;
  EXPECT_EQ(payout.mean->shortfall->prize, R"(the prize "jackpot")");
  EXPECT_GT(payout.mean->high, payout.mean_with_exact_costs->high);
  EXPECT_TRUE(payout.deviation->shortfall);
  EXPECT_FALSE(payout.mean_with_exact_costs->shortfall);
  EXPECT_NEAR(payout.mean_with_exact_costs->value - payout.mean->value, 1e6 * 100 / 14'307'150,
              1e-3);
}

TEST(NightExperiment, BracketsTheBreakEvenAndNarrowsItAmongItsSizes) {
  const Pattern house = PresetFor(30, "coverall");
  const Game game = GameOf({{.pattern = house, .amount = {60}},
                            {.pattern = house, .amount = {2}, .to_go = 1},
                            {.pattern = house, .amount = {30}, .within = 19}},
                           50);
  const double truth = ExactPricingOf(NightOf({game})).break_even.cards->value;
  const Estimate far = *SimulatedPricingOf(*ExperimentOf(NightOf({game})), 200, 0).break_even.cards;
  const Estimate near =
      *SimulatedPricingOf(*ExperimentOf(NightOf({game}, {70, 80, 90})), 200, 0).break_even.cards;
  for (const Estimate& cards : {far, near}) {
    EXPECT_LE(cards.low, truth);
    EXPECT_GE(cards.high, truth);
  }
  EXPECT_LT(near.high - near.low, (far.high - far.low) / 2);
}

TEST(RoomExperiment, PlaysSingleTicketsOnTheKernelAsOnTheTwin) {
  const RoomExperiment singles(
      SimulatedRoom::OfFreshCards(PresetFor(90, "line"), 5, {}, true).value());
  test::ExpectKernelEqualsTwin(singles, 1, {0, 300});
  // Tickets of one strip never share a prize.
  EXPECT_GT(singles.scorebook().WinnerCounts(test::PlayTrials(singles, 1, 2000))[2], 0);
}

}  // namespace
}  // namespace oddswright::bingo
