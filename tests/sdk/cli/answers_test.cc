// A report's opening must be true, even at the edges of what can be asked.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <string>

#include "tests/support/files.h"
#include "tests/support/process.h"

namespace oddswright {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

std::string Unwrapped(const std::string& line, const std::string& input = "") {
  std::string report = test::OutputOf(test::WordsOf(line), input);
  std::ranges::replace(report, '\n', ' ');
  return report;
}

// A win on banker pays 0.95 of the stake: 1.0925 here, and exactly 1.90 on 2.
TEST(Answers, RoundABankrollUp) {
  EXPECT_THAT(Unwrapped("baccarat risk --stake banker=1.15 --hands 1"),
              HasSubstr("A bankroll of 1.10 "));
  EXPECT_THAT(Unwrapped("baccarat risk --stake banker=2 --hands 1"),
              HasSubstr("A bankroll of 1.90 "));
}

// With an opening of the whole deck, every game draws 46 cards.
TEST(Answers, KeepTheDigitsOfSmallAmounts) {
  EXPECT_THAT(Unwrapped("pairs odds --opening 46 --card-cost 0.0002 --price 0.001"),
              HasSubstr("a price of 0.0092. At 0.001 the expected profit is -0.0082."));
  EXPECT_THAT(Unwrapped("bingo odds --cards 100 --prize 1 --price 0.025"),
              HasSubstr("40.0000% at 0.025 a card"));
}

TEST(Answers, FindNothingInNoTrials) {
  for (const std::string command : {"count", "simulate"}) {
    EXPECT_THAT(Unwrapped("baccarat " + command + " --trials 1 --seed 1 --shard 0/3"),
                AllOf(HasSubstr("0 shoes"), Not(HasSubstr("wins"))));
  }
}

TEST(Answers, GiveTheRangeOfManyBets) {
  for (const std::string command : {"odds", "removal", "simulate --trials 100 --seed 1"}) {
    EXPECT_THAT(Unwrapped("baccarat " + command + " --bet all").substr(0, 200),
                HasSubstr(" runs from "));
  }
}

TEST(Answers, ClaimNoPowerThatALogLacks) {
  EXPECT_THAT(Unwrapped("baccarat audit -", "player cards,banker cards\n4h 5s,Kd 7c\n"),
              AllOf(HasSubstr("too short to show"), Not(HasSubstr("four times in five"))));
}

// One prize widens the return's interval, and leaves the deviation without one.
TEST(Answers, CallNoIntervalUnknownThatIsShown) {
  const std::string night = test::TestFilePath("../docs/examples/bingo-night.json");
  EXPECT_THAT(Unwrapped("bingo simulate --trials 5 --seed 1 --programme " + night),
              AllOf(HasSubstr(R"([1] Widened by the rules, as the prize "quick line")"),
                    HasSubstr(R"([2] Unknown, as the prize "quick line")")));
}

}  // namespace
}  // namespace oddswright
