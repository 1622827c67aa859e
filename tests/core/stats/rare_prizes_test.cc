#include "core/stats/rare_prizes.h"

#include <gtest/gtest.h>

#include <cmath>
#include <functional>
#include <vector>

#include "core/stats/tails.h"

namespace oddswright {
namespace {

constexpr int kTosses = 10'000;
constexpr Exposure kEachToss = {kTosses, kTosses, kTosses};

// Each trial wins or loses 1, and `hits` of them win `prize` as well. The wins outnumber their half
// of the trials by `luck`.
Estimate MeanOfTosses(int prize, int hits, int luck = 0) {
  return MeanEstimate(
      {kTosses, 2 * luck + Int128{prize} * hits, kTosses + Int128{prize} * prize * hits});
}

// Summed over the counts of both kinds of win, so there is no noise in it.
double CoverageOf(int prize, double chance, const std::function<Estimate(Estimate, int)>& mend) {
  double covered = 0;
  for (int hits = 0; hits < 10 + 2 * kTosses * chance; ++hits) {
    const double of_hits =
        BinomialUpperTail(hits, kTosses, chance) - BinomialUpperTail(hits + 1, kTosses, chance);
    for (int luck = -200; luck <= 200; luck += 20) {
      const Estimate estimate = mend(MeanOfTosses(prize, hits, luck), hits);
      if (prize * chance < estimate.low || prize * chance > estimate.high) continue;
      covered += of_hits * (NormalCdf((luck + 10) / 50.0) - NormalCdf((luck - 10) / 50.0));
    }
  }
  return covered;
}

TEST(RarePrizes, AreCoveredWhateverTheirSizeAndChance) {
  for (const int prize : {30, 100, 300, -3000, 100'000}) {
    for (const double expected : {0.02, 0.15, 0.5, 2.0, 6.0, 15.0, 30.0}) {
      SCOPED_TRACE(testing::Message() << prize << " expected " << expected << " times");
      const double chance = expected / kTosses;
      const std::vector<Payoff> payoffs = {
          {"", 1, (1 - chance) / 2}, {"", -1, (1 - chance) / 2}, {"", 1.0 * prize, chance}};
      EXPECT_GT(CoverageOf(prize, chance,
                           [&](const Estimate& mean, int) {
                             return AllowForPayoffs(mean, kEachToss, payoffs);
                           }),
                0.92);
      for (const auto mend : {AllowForPrizes, WithholdForPrizes}) {
        for (const auto known : {std::optional(chance), std::optional<double>()}) {
          EXPECT_GT(CoverageOf(prize, chance,
                               [&](const Estimate& mean, int hits) {
                                 return mend(
                                     mean, kEachToss,
                                     std::vector<RarePrize>{{"", 1.0 * prize, hits, known}});
                               }),
                    0.92);
        }
      }
    }
  }
  EXPECT_LT(CoverageOf(100'000, 0.5 / kTosses, [](const Estimate& mean, int) { return mean; }),
            0.5);
}

TEST(RarePrizes, LeaveAnIntervalAloneOnceTheyAreCommonOrIfTheyCannotMatter) {
  const auto is_left_alone = [](int prize, int hits, std::optional<double> chance) {
    const Estimate mean = MeanOfTosses(prize, hits);
    const Estimate mended =
        AllowForPrizes(mean, kEachToss, std::vector<RarePrize>{{"", 1.0 * prize, hits, chance}});
    return !mended.shortfall && mended.low == mean.low && mended.high == mean.high;
  };
  EXPECT_TRUE(is_left_alone(100'000, 20, {}));
  EXPECT_FALSE(is_left_alone(100'000, 15, {}));
  EXPECT_TRUE(is_left_alone(10, 0, {}));
  EXPECT_TRUE(is_left_alone(100'000, 0, 1e-9));
  EXPECT_FALSE(is_left_alone(100'000, 0, 1e-6));
}

TEST(RarePrizes, SayWhichIsMissingAndWhatItNeeds) {
  const std::vector<RarePrize> prizes = {{"small", 5, 0}, {"large", 100'000, 2}};
  const Estimate estimate = WithholdForPrizes(MeanOfTosses(100'000, 2), kEachToss, prizes);
  EXPECT_TRUE(std::isinf(estimate.HalfWidth()));
  EXPECT_EQ(estimate.shortfall.value().prize, "large");
  EXPECT_EQ(estimate.shortfall->hits, 2);
  EXPECT_EQ(estimate.shortfall->trials_needed, 10 * kTosses);
}

TEST(RarePrizes, IncludeTheMissOfOneThatIsAlwaysWon) {
  const Estimate estimate = AllowForPrizes(MeanEstimate({100, 5000, 250'000}), {100, 100, 100},
                                           std::vector<RarePrize>{{"the house", 50, 100}});
  EXPECT_EQ(estimate.shortfall.value().prize, "a miss of the house");
  EXPECT_NEAR(estimate.low, 50 * 100 / 103.8415, 1e-4);
  EXPECT_EQ(estimate.high, 50);
}

TEST(RarePrizes, LeaveStudentsIntervalToWhatTheyDoNotExplain) {
  // Of 10, 20 and 30, with Student's 4.3027, and a prize that has not come up.
  const Estimate mean = MeanEstimate({3, 60, 1400});
  const Estimate wide = AllowForPrizes(mean, {3, 3, 3}, std::vector<RarePrize>{{"", 15, 0}});
  ASSERT_TRUE(wide.shortfall);
  EXPECT_NEAR(wide.low, 20 - 4.3027 * 10 / std::sqrt(3), 1e-3);
  EXPECT_GT(wide.high, mean.high);
  EXPECT_FALSE(AllowForPrizes(mean, {3, 3, 3}, std::vector<RarePrize>{{"", 1, 60}}).shortfall);
}

TEST(HistogramMean, DistrustsAFewFarValuesAndStaysWithinThePossible) {
  EXPECT_FALSE(HistogramMean(std::vector<Int128>{500, 500, 3}).shortfall);
  const std::vector<Int128> lopsided = {1000, 0, 3};
  EXPECT_EQ(HistogramMean(lopsided, {}, {}, "a score of {}").shortfall.value().prize,
            "a score of 2");
  const Estimate few = HistogramMean(std::vector<Int128>{1, 1, 1});
  EXPECT_EQ(few.low, 0);
  EXPECT_EQ(few.high, 2);
  EXPECT_TRUE(HistogramMean(std::vector<Int128>{0, 7}, std::vector{0.0, 1.0}).certain);
}

}  // namespace
}  // namespace oddswright
