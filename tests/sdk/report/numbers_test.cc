#include "sdk/report/numbers.h"

#include <gtest/gtest.h>

#include "sdk/report/bingo/rules_report.h"
#include "sdk/report/cell.h"

namespace oddswright::report {
namespace {

TEST(Numbers, ShowNoDigitThatADoubleLacks) {
  EXPECT_EQ(Fixed(1234.5, 4), "1234.5000");
  EXPECT_EQ(Fixed(1234567890123.45, 4), "1234567890123.45");
  EXPECT_EQ(Fixed(-123456789012345678.91, 4), "-1.23456789012346e+17");
  EXPECT_EQ(Grouped(Fixed(1e15, 2)), "1e+15");
  EXPECT_EQ(Amount(1e14).Text(), "100,000,000,000,000");
  EXPECT_EQ(Amount(1.5e20).Text(), "1.5e+20");
  EXPECT_EQ(AmountText("99999999999999999/100"), "999,999,999,999,999.99");
  EXPECT_EQ(AmountText("21/20"), "1.05");
}

TEST(Numbers, NeverRoundAChanceToNothingOrToASureThing) {
  EXPECT_EQ(Chance(0.216).Text(), "21.6000%");
  EXPECT_EQ(Chance(0).Text(), "0.0000%");
  EXPECT_EQ(Chance(1).Text(), "100.0000%");
  EXPECT_EQ(Chance(4.256e-7).Text(), "0.0000426%");
  EXPECT_EQ(Chance(1.9e-17).Text(), "<0.0001%");
  EXPECT_EQ(Chance(1 - 1e-9).Text(), ">99.9999%");
  EXPECT_EQ(PValue(0).Text(), "<0.0001");
  EXPECT_EQ(ChanceText(1.0 / 640), "0.156% (1 in 640)");
  EXPECT_EQ(OneIn(1 / 2.58e19), "1 in 25.8 quintillion");
}

}  // namespace
}  // namespace oddswright::report
