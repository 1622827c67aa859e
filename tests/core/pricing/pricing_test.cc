#include <gmock/gmock.h>

#include <climits>
#include <vector>

#include "core/pricing/stock.h"
#include "core/pricing/tariff.h"
#include "core/stats/tails.h"
#include "tests/support/matchers.h"

namespace oddswright {
namespace {

using test::IsInvalid;
using test::Must;

Tariff TariffOf(const PriceSheet& sheet) { return Must(Tariff::Create(sheet, "bag_cost")); }

TEST(Tariff, CountsNoLossOnAGameThatCostsJustItsPrice) {
  const Tariff tariff = TariffOf({.price = 31, .item_cost = Ratio(6, 5), .fixed_cost = 1});
  EXPECT_EQ(tariff.CostOf(Fraction(25)), 31);
  EXPECT_EQ(tariff.LeastLoss(), 26);
  EXPECT_EQ(tariff.LeastLoss(/*prize=*/Ratio(1, 10)), 25);
  EXPECT_EQ(tariff.LeastLoss(/*prize=*/31), 0);
  EXPECT_EQ(TariffOf({.price = 1, .fixed_cost = 1}).LeastLoss(), INT_MAX);
  EXPECT_EQ(TariffOf({.item_cost = 1}).LeastLoss(), INT_MAX);
}

TEST(Tariff, RefusesANegativeAmount) {
  EXPECT_THAT(Tariff::Create({.price = -1}, "bag_cost"),
              IsInvalid("price", "-1 is out of range; it must be 0 or more"));
  EXPECT_THAT(Tariff::Create({.item_cost = Ratio(-1, 2)}, "bag_cost"),
              IsInvalid("bag_cost", "-0.5"));
}

// An order takes 3 items, or 5 with a chance of 0.1.
TEST(StockPlan, IsTheQuantileOfTheTotal) {
  const std::vector<double> weights = {0, 0, 0, 9, 0, 1, 0};
  for (const int orders : {1, 2, 30, 1000, kMaxOrders}) {
    for (const double confidence : {0.5, 0.95, 0.999999}) {
      const int64_t items = Must(StockPlan::Create(orders, confidence)).ItemsFor(weights).value();
      const int64_t extra = items - int64_t{3} * orders;
      ASSERT_EQ(extra % 2, 0);
      EXPECT_GE(BinomialLowerTail(extra / 2, orders, 0.1), confidence);
      EXPECT_LT(extra == 0 ? 0 : BinomialLowerTail(extra / 2 - 1, orders, 0.1), confidence);
    }
  }
  EXPECT_EQ(Must(StockPlan::Create(1, 0.9)).ItemsFor(weights), 3);
  EXPECT_EQ(Must(StockPlan::Create(kMaxOrders, 0.99)).ItemsFor(std::vector{0.0, 1.0}), kMaxOrders);
}

TEST(StockPlan, HasItsLimits) {
  EXPECT_THAT(StockPlan::Create(0, 0.9), IsInvalid("orders", "1 to 100000"));
  EXPECT_THAT(StockPlan::Create(1, 95), IsInvalid("confidence", "such as 0.99 or 99%"));
  EXPECT_FALSE(Must(StockPlan::Create(kMaxOrders, 0.9)).ItemsFor(std::vector<double>(9999, 1)));
}

}  // namespace
}  // namespace oddswright
