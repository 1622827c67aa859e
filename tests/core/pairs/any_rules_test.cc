// What must hold whatever the house rules are, on random ones.

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <algorithm>
#include <map>
#include <vector>

#include "core/pairs/experiment.h"
#include "core/pairs/odds.h"
#include "core/pairs/state_budget.h"
#include "core/pairs/trace.h"
#include "tests/core/pairs/written_rules.h"
#include "tests/support/experiment_battery.h"
#include "tests/support/matchers.h"

namespace oddswright::pairs {
namespace {

using test::Must;

int Any(int least, int most) { return *rc::gen::resize(100, rc::gen::inRange(least, most + 1)); }

// Rules with a deck of at most `most_cards`.
Rules AnyRules(int most_numbers, int most_cards) {
  RuleSheet sheet;
  sheet.numbers = Any(1, most_numbers);
  sheet.luck_cards = Any(0, 2);
  sheet.copies = Any(1, std::min((most_cards - sheet.luck_cards) / sheet.numbers, kMaxCopies));
  const int size = sheet.numbers * sheet.copies + sheet.luck_cards;
  sheet.opening = Any(1, Any(0, 4) == 0 ? size : std::min(size, sheet.numbers + 2));
  sheet.pair_draws = Any(0, 3);
  sheet.wish_draws = Any(0, 4);
  sheet.luck_draws = Any(0, 4);
  sheet.bonus_from = Any(0, size / 4);
  sheet.bonus_draws = Any(0, 3);
  sheet.bonus_repeats = Any(0, 1) == 1;
  sheet.wish = Any(1, sheet.numbers);
  return Must(Rules::Create(sheet));
}

void AssertSameChances(const Odds& odds, const std::map<Outcome, int64_t>& counts) {
  int64_t orders = 0;
  for (const auto& [outcome, count] : counts) orders += count;
  for (const auto& entry : counts) {
    const Fraction chance = odds.ChanceOf([&](const Outcome& it) { return it == entry.first; });
    RC_ASSERT(chance.get_str() == Ratio(entry.second, orders).get_str());
  }
}

TEST(AnyRules, ExactOddsEqualBruteForceOverEveryDeckOrder) {
  EXPECT_TRUE(rc::check([] {
    const Rules rules = AnyRules(4, 11);
    AssertSameChances(Must(Odds::Calculate(Game(rules))), PlayEveryOrder(rules.sheet()));
  }));
}

TEST(AnyRules, SoDoThoseOfAGameInProgress) {
  EXPECT_TRUE(rc::check([] {
    const Rules rules = AnyRules(4, 11);
    const Dealer dealer(rules);
    const int trial = Any(0, 1000);
    std::vector<Card> drawn = dealer.DeckOf(1, trial);
    drawn.resize(Any(1, dealer.Play(1, trial).cards));
    AssertSameChances(Must(Odds::Calculate(Must(Game::After(rules, "", drawn)))),
                      PlayEveryOrder(rules.sheet(), drawn));
  }));
}

TEST(AnyRules, TakeNoMoreStatesThanForeseen) {
  EXPECT_TRUE(rc::check([] {
    const Rules rules = AnyRules(9, 40);
    RC_ASSERT(static_cast<double>(Must(Odds::Calculate(Game(rules))).states()) <=
              MostStates(rules));
  }));
}

TEST(AnyRules, KernelEqualsTwin) {
  EXPECT_TRUE(rc::check([] {
    test::ExpectKernelEqualsTwin(GameExperiment(AnyRules(4, 11)), Any(0, 1000), {5, 300});
    test::ExpectKernelEqualsTwin(GameExperiment(AnyRules(40, 255)), Any(0, 1000), {5, 300});
    RC_ASSERT(!testing::Test::HasFailure());
  }));
}

TEST(AnyRules, TracesKeepTheWrittenRulesAndEndAsTheTrialDid) {
  EXPECT_TRUE(rc::check([] {
    const Dealer dealer(AnyRules(10, 50));
    for (uint64_t trial = 0; trial < 20; ++trial) {
      const std::vector<Card> deck = dealer.DeckOf(1, trial);
      const std::vector<Step> steps = Must(Trace(dealer.rules(), "", deck));
      RC_ASSERT(FaultIn(steps, dealer.rules().sheet(), deck) == "");
      RC_ASSERT(steps.back().score == dealer.Play(1, trial).score);
      RC_ASSERT(steps.back().cards == dealer.Play(1, trial).cards);
    }
  }));
}

}  // namespace
}  // namespace oddswright::pairs
