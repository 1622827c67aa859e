#include "sdk/report/numbers.h"

#include <gtest/gtest.h>

#include "sdk/report/baccarat/dealing_text.h"
#include "sdk/report/bingo/rules_report.h"

namespace oddswright::report {
namespace {

TEST(Numbers, ShowNoDigitThatADoubleLacks) {
  EXPECT_EQ(Fixed(1234.5, 4), "1234.5000");
  EXPECT_EQ(Fixed(1234567890123.45, 4), "1234567890123.45");
  EXPECT_EQ(Fixed(-123456789012345678.91, 4), "-1.23456789012346e+17");
  EXPECT_EQ(Grouped(Fixed(1e15, 2)), "1e+15");
  EXPECT_EQ(MoneyText(1e14), "100000000000000");
  EXPECT_EQ(MoneyText(1.5e20), "1.5e+20");
  EXPECT_EQ(AmountText("99999999999999999/100"), "999,999,999,999,999.99");
  EXPECT_EQ(AmountText("21/20"), "1.05");
}

}  // namespace
}  // namespace oddswright::report
