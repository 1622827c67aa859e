#include "core/pairs/experiment.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "core/pairs/kernel.h"
#include "core/pairs/normal_fit.h"
#include "core/pairs/odds.h"
#include "core/stats/estimate.h"
#include "core/stats/goodness_of_fit.h"
#include "tests/support/experiment_battery.h"
#include "tests/support/matchers.h"

namespace oddswright::pairs {
namespace {

using test::Must;

constexpr double kLeastPValue = 1e-3;

Rules RulesOf(const RuleSheet& sheet) { return Must(Rules::Create(sheet)); }

double PValue(std::span<const Int128> counts, const Distribution& exact) {
  std::vector<double> chances(exact.size());
  for (int value = 0; value < exact.size(); ++value) {
    chances[value] = NearestDouble(exact.Chance(value));
  }
  return GoodnessOfFit(counts, chances).value().p_value;
}

TEST(GameExperiment, KeepsTheSimulationContract) {
  test::ExpectSimulationContract(GameExperiment(RulesOf({})), 50'000);
}

TEST(GameExperiment, KeepsItAtTheEdgesOfAByteLane) {
  for (const RuleSheet& sheet : std::vector<RuleSheet>{
           {.numbers = 100, .copies = 2, .luck_cards = 55, .opening = 255, .wish = 100},
           {.numbers = 5, .copies = 51, .luck_cards = 0, .pair_draws = 2, .bonus_from = 120},
           {.numbers = 8, .copies = 30, .wish_draws = 256, .luck_draws = 2000, .wish = 8},
           {.numbers = 16, .opening = 20, .bonus_from = 256},
           {.numbers = 16, .bonus_from = 2, .bonus_draws = 512, .bonus_repeats = true},
           {.numbers = 1, .copies = 1, .luck_cards = 0, .opening = 1}}) {
    ASSERT_TRUE(FitsKernel(RulesOf(sheet)));
    test::ExpectKernelEqualsTwin(GameExperiment(RulesOf(sheet)), 1, {0, 1000});
  }
}

TEST(GameExperiment, KeepsItForADeckBeyondTheKernel) {
  const Rules rules = RulesOf({.numbers = 15, .copies = 17, .opening = 20});
  ASSERT_FALSE(FitsKernel(rules));
  test::ExpectSimulationContract(GameExperiment(rules), 1000);
}

TEST(GameExperiment, PlaysTrialsThatMeetAnUnfairWordAsTheTwinDoes) {
  const GameExperiment games(RulesOf({}));
  int found = 0;
  for (uint64_t trial = 0; found < 10; ++trial) {
    Draws draws(games.dealer().plan(), RandomStream(1, trial, Dealer::kSubstream));
    for (int i = 0; i < 9; ++i) draws.Next();
    if (draws.stream().rejections() == 0) continue;
    ++found;
    test::ExpectKernelEqualsTwin(games, 1, {trial - found, trial + 1});
  }
}

TEST(GameExperiment, AgreesWithTheExactOdds) {
  for (const RuleSheet& sheet :
       std::vector<RuleSheet>{{},
                              {.bonus_repeats = true, .wish = 9},
                              {.numbers = 4, .copies = 20, .luck_cards = 3, .bonus_from = 9}}) {
    const GameExperiment games(RulesOf(sheet));
    const Odds odds = Must(Odds::Calculate(Game(RulesOf(sheet))));
    const Tally tally = test::PlayTrials(games, 1, 5'000'000);
    const auto z_score = [&](SumsSlot slot, bool Outcome::* event) {
      const double exact = NearestDouble(odds.ChanceOf(event));
      return ProportionEstimate(tally[slot][0], tally.trials(), exact).z_score.value();
    };
    EXPECT_GT(PValue(tally[games.slots().by_score], odds.Scores()), kLeastPValue);
    EXPECT_GT(PValue(tally[games.slots().by_cards], odds.Cards()), kLeastPValue);
    EXPECT_NEAR(z_score(games.slots().with_luck, &Outcome::luck), 0, 4);
    EXPECT_NEAR(z_score(games.slots().with_wish_pair, &Outcome::wish_pair), 0, 4);
    EXPECT_NEAR(z_score(games.slots().with_bonus, &Outcome::bonus), 0, 4);
  }
}

TEST(GameExperiment, KeepsTheEarliestOfTheBestGames) {
  const GameExperiment games(RulesOf({}));
  std::vector<int> scores(20'000);
  for (size_t trial = 0; trial < scores.size(); ++trial) {
    scores[trial] = games.dealer().Play(1, trial).score;
  }
  const auto best = std::max_element(scores.begin(), scores.end());
  ASSERT_GT(std::count(scores.begin(), scores.end(), *best), 1);
  const Record record = test::PlayTrials(games, 1, scores.size())[games.slots().best];
  EXPECT_EQ(record.value, *best);
  EXPECT_EQ(record.trial, best - scores.begin());
}

TEST(Dealer, DealsTheSameCardsWhateverTheWishAndTheDraws) {
  EXPECT_EQ(Dealer(RulesOf({})).DeckOf(1, 2),
            Dealer(RulesOf({.opening = 3, .pair_draws = 2, .wish = 5})).DeckOf(1, 2));
}

TEST(Dealer, FavoursNoCardInAnyPlace) {
  const Dealer dealer(RulesOf({}));
  std::vector<std::vector<Int128>> counts(46, std::vector<Int128>(10));
  for (uint64_t trial = 0; trial < 50'000; ++trial) {
    const std::vector<Card> deck = dealer.DeckOf(1, trial);
    for (size_t place = 0; place < deck.size(); ++place) ++counts[place][deck[place]];
  }
  const Distribution fair({1, 5, 5, 5, 5, 5, 5, 5, 5, 5});
  for (const auto& place : counts) EXPECT_GT(PValue(place, fair), kLeastPValue / 46);
}

TEST(Dealer, LinksNeitherNeighbouringTrialsNorSeeds) {
  const Dealer dealer(RulesOf({.luck_cards = 0}));
  const auto top = [&](uint64_t seed, uint64_t trial) { return dealer.DeckOf(seed, trial)[0] - 1; };
  std::vector<Int128> by_trial(81);
  std::vector<Int128> by_seed(81);
  for (uint64_t i = 0; i < 40'000; i += 2) {
    ++by_trial[9 * top(1, i) + top(1, i + 1)];
    ++by_seed[9 * top(i, 1) + top(i + 1, 1)];
  }
  const Distribution fair(std::vector<BigInt>(81, 1));
  EXPECT_GT(PValue(by_trial, fair), kLeastPValue);
  EXPECT_GT(PValue(by_seed, fair), kLeastPValue);
}

TEST(NormalFit, IsCloseForABellAndFarOffForTwoPeaks) {
  std::vector<Int128> bell(21);
  for (int heads = 0; heads <= 20; ++heads) bell[heads] = Binomial(20, heads).get_si() / 100;
  const NormalFit close = FitNormal(bell).value();
  EXPECT_LT(close.misplaced, 0.01);
  EXPECT_GT(close.test->p_value, 0.05);

  // Mean 2 and deviation 1: tables give 0.3829 within half a deviation, and 0.2417 next to that.
  const NormalFit far = FitNormal(std::array<Int128, 5>{0, 500'000, 0, 500'000, 0}).value();
  EXPECT_NEAR(far.chances[2], 0.3829, 1e-4);
  EXPECT_NEAR(far.misplaced, 1 - 2 * 0.2417, 1e-4);
  EXPECT_LT(far.test->p_value, 1e-9);
}

TEST(NormalFit, NeedsScoresThatDiffer) {
  EXPECT_FALSE(FitNormal(std::array<Int128, 3>{0, 0, 0}));
  EXPECT_FALSE(FitNormal(std::array<Int128, 3>{0, 7, 0}));
}

}  // namespace
}  // namespace oddswright::pairs
