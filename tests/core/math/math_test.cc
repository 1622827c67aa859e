#include <gtest/gtest.h>

#include <random>
#include <stdexcept>
#include <string>

#include "core/math/distribution.h"
#include "core/math/fraction.h"

namespace oddswright {
namespace {

TEST(Fraction, IsReducedAndNeverOverZero) {
  EXPECT_EQ(Ratio(2, -4).get_str(), "-1/2");
  EXPECT_THROW(Ratio(1, 0), std::domain_error);
}

TEST(Fraction, RoundsAsTheCLibraryReadsDecimals) {
  std::mt19937_64 random(1);
  for (int i = 0; i < 2000; ++i) {
    const std::string decimal = (i % 2 == 0 ? "-" : "") + std::to_string(random() % 1000) + "." +
                                std::to_string(random()) + std::to_string(random());
    ASSERT_EQ(NearestDouble(ParseFraction(decimal).value()), std::stod(decimal)) << decimal;
  }
  EXPECT_EQ(NearestDouble(Ratio(1, 10)), 0.1);
  EXPECT_EQ(NearestDouble(Ratio((BigInt(1) << 53) + 1, 1)), 0x1p53);
  EXPECT_EQ(NearestDouble(Ratio((BigInt(1) << 53) + 3, 1)), 0x1p53 + 4);
}

TEST(Fraction, IsReadExactlyOrNotAtAll) {
  EXPECT_EQ(ParseFraction("-0.250"), Ratio(-1, 4));
  EXPECT_EQ(ParseFraction("010/4"), Ratio(5, 2));
  for (const char* text : {"", ".", "1/0", "1/-2", "1.2.3", "1 2", "0x10", "1e3", "--1"}) {
    EXPECT_EQ(ParseFraction(text), std::nullopt) << text;
  }
  EXPECT_EQ(ShortestDecimal(0.1), Ratio(1, 10));
  EXPECT_EQ(NearestDouble(ShortestDecimal(5e-324)), 5e-324);
}

TEST(BigInt, TakesAny128BitInteger) {
  EXPECT_EQ(ToBigInt(-(Int128{1} << 100) - 7), -(BigInt(1) << 100) - 7);
  EXPECT_EQ(Binomial(52, 5), 2'598'960);
  EXPECT_EQ(Binomial(3, 4), 0);
}

TEST(Distribution, GivesTheFiguresOfTwoDice) {
  const Distribution dice({0, 0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1, 0});
  EXPECT_EQ(dice.Mean(), 7);
  EXPECT_EQ(dice.Variance(), Ratio(35, 6));
  EXPECT_EQ(dice.Chance(4), Ratio(1, 12));
  EXPECT_EQ(dice.AtLeast(11), Ratio(1, 12));
  EXPECT_EQ(dice.AtMost(99), 1);
  EXPECT_EQ(dice.Min(), 2);
  EXPECT_EQ(dice.Max(), 12);
  EXPECT_EQ(dice.Median(), 7);
  EXPECT_EQ(dice.Quantile(Ratio(1, 12)), 3);
  EXPECT_EQ(dice.Quantile(Ratio(1001, 12000)), 4);
}

TEST(Distribution, ComesFromCumulativeChances) {
  EXPECT_EQ(Distribution::FromCumulative({0, Ratio(1, 3), Ratio(1, 2), 1}).Chance(2), Ratio(1, 6));
}

}  // namespace
}  // namespace oddswright
