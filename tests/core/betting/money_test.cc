#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <algorithm>
#include <string_view>
#include <vector>

#include "core/betting/money_histogram.h"
#include "core/betting/plan.h"
#include "core/betting/staking.h"
#include "tests/support/matchers.h"

namespace oddswright::betting {
namespace {

using test::IsInvalid;
using test::Must;
using testing::ElementsAre;

// The stake before each result, and then the one after the last.
std::vector<Money> Stakes(StakingSystem system, std::string_view results, Money maximum = 500) {
  Staking staking(system, 1, maximum);
  std::vector<Money> stakes = {staking.stake()};
  for (const char result : results) {
    staking.Settle(result == 'W');
    stakes.push_back(staking.stake());
  }
  return stakes;
}

TEST(Staking, FollowsEachSystem) {
  using enum StakingSystem;
  EXPECT_THAT(Stakes(kFlat, "LWW"), ElementsAre(1, 1, 1, 1));
  EXPECT_THAT(Stakes(kMartingale, "LLLWWL"), ElementsAre(1, 2, 4, 8, 1, 1, 2));
  EXPECT_THAT(Stakes(kParoli, "WWWWLL"), ElementsAre(1, 2, 4, 1, 2, 1, 1));
  EXPECT_THAT(Stakes(kFibonacci, "LLLLLWWWWL"), ElementsAre(1, 1, 2, 3, 5, 8, 3, 1, 1, 1, 1));
  EXPECT_THAT(Stakes(kDAlembert, "WLLWWW"), ElementsAre(1, 1, 2, 3, 2, 1, 1));
  EXPECT_THAT(Stakes(kOneThreeTwoSix, "WWWWWWL"), ElementsAre(1, 3, 2, 6, 1, 3, 2, 1));
  // 1234, 12345, 234, 3, 33, 336, 3, and afresh.
  EXPECT_THAT(Stakes(kLabouchere, "LWWLLWW"), ElementsAre(5, 6, 6, 3, 6, 9, 3, 5));
}

TEST(Staking, IsCappedByTheTableMaximum) {
  using enum StakingSystem;
  EXPECT_THAT(Stakes(kMartingale, "LLLLW", 5), ElementsAre(1, 2, 4, 5, 5, 1));
  EXPECT_THAT(Stakes(kDAlembert, "LLLWWW", 2), ElementsAre(1, 2, 2, 2, 2, 2, 1));
  // 1234, 12345, 123455, 2345, 34, and afresh.
  EXPECT_THAT(Stakes(kLabouchere, "LLWWW", 5), ElementsAre(5, 5, 5, 5, 5, 5));
  for (const StakingSystem system : {kMartingale, kFibonacci}) {
    EXPECT_EQ(Stakes(system, std::string(500, 'L'), kMostMoney).back(), kMostMoney);
  }
}

TEST(Plan, CountsEveryAmountAndPayoutInWholeTicks) {
  const Plan plan = Must(Plan::Create({.unit = Ratio(5, 2), .bankroll = Ratio(100, 3)}));
  EXPECT_EQ(plan.ticks_in_one(), 120);
  EXPECT_EQ(plan.amounts().unit, 300);
  EXPECT_EQ(plan.amounts().table_minimum, 300);
  EXPECT_EQ(plan.amounts().table_maximum, 500 * 300);
  EXPECT_EQ(plan.amounts().bankroll, 4000);
  const Plan at_the_minimum = Must(Plan::Create({.table_minimum = 25}));
  EXPECT_EQ(at_the_minimum.InCurrency(at_the_minimum.amounts().unit), 25);
}

TEST(Plan, RefusesAmountsThatClashOrOverflow) {
  EXPECT_THAT(Plan::Create({.hands = 0}), IsInvalid("hands", "0 is out of range"));
  EXPECT_THAT(Plan::Create({.unit = 0}), IsInvalid("unit", "more than 0"));
  EXPECT_THAT(Plan::Create({.table_minimum = -1}), IsInvalid("table_minimum", "-1"));
  EXPECT_THAT(Plan::Create({.stop_win = Ratio(-1, 2)}), IsInvalid("stop_win", "-0.5"));
  EXPECT_THAT(Plan::Create({.unit = 5, .table_minimum = 10}), IsInvalid("unit", "minimum, 10"));
  EXPECT_THAT(Plan::Create({.unit = 5, .table_maximum = 4}), IsInvalid("table_maximum", "unit, 5"));
  EXPECT_THAT(Plan::Create({.unit = 5, .bankroll = 4}), IsInvalid("bankroll", "unit, 5"));
  EXPECT_THAT(Plan::Create({.bankroll = kMostMoney}), IsInvalid("bankroll", "too large"));
  EXPECT_THAT(Plan::Create({.unit = Ratio(1, kMostMoney)}), IsInvalid("unit", "the finest"));
  EXPECT_THAT(Plan::Create({.table_maximum = kMostMoney / 100}),
              IsInvalid("table_maximum", "counted exactly"));
}

TEST(AmountText, IsADecimalWhereThatIsExact) {
  EXPECT_EQ(AmountText(120), "120");
  EXPECT_EQ(AmountText(Ratio(-1, 20)), "-0.05");
  EXPECT_EQ(AmountText(Ratio(100, 3)), "100/3");
}

// With a unit of 100 ticks, a tick is a hundredth.
TEST(MoneyBins, AgreeWithSortingTheAmounts) {
  EXPECT_TRUE(rc::check([] {
    const Money reach = *rc::gen::element<Money>(3, 900, 1100, 123'456, kMostMoney);
    auto amounts = *rc::gen::nonEmpty(
        rc::gen::container<std::vector<Money>>(rc::gen::inRange(-reach, reach + 1)));
    std::sort(amounts.begin(), amounts.end());
    const MoneyBins bins(-reach, reach, kHundredths);
    std::vector<Int128> counts(bins.size());
    for (const Money amount : amounts) ++counts.at(bins.BinOf(amount));

    const Money median = amounts[(amounts.size() - 1) / 2];
    const Money rounded = bins.Quantile(counts, 50);
    RC_ASSERT(rounded <= median);
    RC_ASSERT(median - rounded <= (std::abs(median) < 1000 ? 0 : std::abs(median) / 100));

    const std::vector<Bar> bars = bins.Bars(counts, 7);
    RC_ASSERT(bars.size() <= 7U);
    RC_ASSERT(bars.front().low <= amounts.front() && amounts.back() < bars.back().high);
    for (const Bar& bar : bars) {
      const auto from = [&](Money amount) {
        return std::lower_bound(amounts.begin(), amounts.end(), amount);
      };
      RC_ASSERT(static_cast<int64_t>(bar.count) == from(bar.high) - from(bar.low));
    }
  }));
}

}  // namespace
}  // namespace oddswright::betting
