#include <gtest/gtest.h>

#include <cmath>
#include <vector>

#include "core/random/stream.h"
#include "core/stats/estimate.h"
#include "core/stats/goodness_of_fit.h"
#include "core/stats/tails.h"

namespace oddswright {
namespace {

TEST(Tails, MatchPrintedTables) {
  EXPECT_NEAR(NormalQuantile(0.995), 2.5758, 1e-4);
  EXPECT_NEAR(TwoSidedNormalTail(-1.96), 0.05, 1e-4);
  EXPECT_NEAR(StudentQuantile(0.975, 4), 2.776, 1e-3);
  EXPECT_NEAR(ChiSquareUpperTail(18.307, 10), 0.05, 1e-5);
  EXPECT_NEAR(ChiSquareUpperTail(3.940, 10), 0.95, 1e-4);
  EXPECT_NEAR(BinomialUpperTail(8, 10, 0.5), 56.0 / 1024, 1e-15);
  EXPECT_NEAR(BinomialLowerTail(1, 10, 0.5), 11.0 / 1024, 1e-15);
  EXPECT_NEAR(TwoSidedStudentTail(-2.776, 4), 0.05, 1e-4);
  EXPECT_NEAR(PoissonUpperTail(2, 1), 1 - 2 / std::exp(1), 1e-15);
  EXPECT_EQ(PoissonUpperTail(1e6, 1e-9), 0);
}

// Newcombe (1998), "Two-sided confidence intervals for the single proportion", method 3.
TEST(ProportionEstimate, HasWilsonsInterval) {
  EXPECT_NEAR(ProportionEstimate(81, 263).low, 0.2553, 5e-5);
  EXPECT_NEAR(ProportionEstimate(81, 263).high, 0.3662, 5e-5);
  EXPECT_NEAR(ProportionEstimate(0, 20).high, 0.1611, 5e-5);
  EXPECT_NEAR(ProportionEstimate(60, 100, 0.5).z_score.value(), 2, 1e-12);
}

TEST(MeanEstimate, HasStudentsInterval) {
  const std::vector<Int128> one_to_five = {0, 1, 1, 1, 1, 1};
  const Estimate mean = MeanEstimate(SumsOfHistogram(one_to_five), 2.0);
  EXPECT_EQ(mean.value, 3);
  EXPECT_NEAR(mean.HalfWidth(), 2.776 * std::sqrt(0.5), 1e-3);
  EXPECT_NEAR(mean.z_score.value(), std::sqrt(2), 1e-12);
  EXPECT_NEAR(Rescaled(mean, -2, 1).low, 1 - 2 * mean.high, 1e-12);
}

TEST(MeanEstimate, LosesNoDigitsToALargeMean) {
  constexpr Int128 kBase = 1'000'000'000'000;
  const MeanSums sums{.trials = 2, .x = 2 * kBase, .xx = 2 * kBase * kBase + 2};
  EXPECT_DOUBLE_EQ(StandardDeviation(sums), std::sqrt(2));
}

TEST(Estimates, NeverClaimAnErrorOfZero) {
  for (const Estimate& estimate :
       {MeanEstimate({}), MeanEstimate({.trials = 1, .x = 4, .xx = 16}, 1.0),
        MeanEstimate({.trials = 9, .x = 9, .xx = 9}, 2.0), RatioEstimate({}),
        RatioEstimate({.trials = 5})}) {
    EXPECT_TRUE(std::isfinite(estimate.value));
    EXPECT_TRUE(std::isinf(estimate.HalfWidth()));
    EXPECT_FALSE(estimate.z_score);
  }
}

// Each cluster wins or loses as a whole, so an interval that took its members as independent would
// be far too narrow. The ratio is 1/2.
TEST(RatioEstimate, CoversTheTruthOfClusteredData) {
  int covered = 0;
  for (uint64_t run = 0; run < 1000; ++run) {
    RandomStream random(5, run, 0);
    RatioSums sums{.trials = 200};
    for (int i = 0; i < 200; ++i) {
      const Int128 y = 1 + random.Below(20);
      const Int128 x = y * random.Below(2);
      sums = {200, sums.x + x, sums.y + y, sums.xx + x * x, sums.xy + x * y, sums.yy + y * y};
    }
    const Estimate ratio = RatioEstimate(sums);
    covered += ratio.low < 0.5 && 0.5 < ratio.high ? 1 : 0;
  }
  EXPECT_NEAR(covered, 950, 21);
}

TEST(GoodnessOfFit, GivesTheTextbookResultForMendelsPeas) {
  const std::vector<Int128> peas = {315, 108, 101, 32};
  const std::vector<double> chances = {9.0 / 16, 3.0 / 16, 3.0 / 16, 1.0 / 16};
  const ChiSquareTest test = GoodnessOfFit(peas, chances).value();
  EXPECT_NEAR(test.statistic, 0.470, 1e-3);
  EXPECT_NEAR(test.p_value, 0.925, 1e-3);
}

TEST(GoodnessOfFit, PoolsRareClasses) {
  const std::vector<double> chances = {0.01, 0.49, 0.49, 0.01};
  EXPECT_EQ(GoodnessOfFit(std::vector<Int128>{1, 49, 49, 1}, chances)->degrees_of_freedom, 1);
  EXPECT_FALSE(GoodnessOfFit(std::vector<Int128>{0, 3, 3, 0}, chances));
}

TEST(ProportionEstimate, CoversEveryRareChanceNineTimesInTen) {
  for (int step = 0; step < 380; ++step) {
    const double chance = 1e-5 * std::pow(1.02, step);
    double covered = 0;
    for (int hits = 0; hits < 50; ++hits) {
      const Estimate estimate = ProportionEstimate(hits, 1000);
      if (chance < estimate.low || chance > estimate.high) continue;
      covered += BinomialUpperTail(hits, 1000, chance) - BinomialUpperTail(hits + 1, 1000, chance);
    }
    EXPECT_GT(covered, 0.91) << chance;
  }
}

TEST(ProportionEstimate, SuspectsOnlyWhatIsUnlikely) {
  EXPECT_NEAR(ProportionEstimate(1, 1000, 1e-5).z_score.value(), 2.33, 0.01);  // One time in 100.
  EXPECT_GT(ProportionEstimate(3, 1000, 1e-5).z_score.value(), kSuspiciousZ);
  EXPECT_LT(ProportionEstimate(0, 1000, 0.1).z_score.value(), -kSuspiciousZ);
  EXPECT_TRUE(ProportionEstimate(9, 9, 1.0).certain);
  EXPECT_FALSE(ProportionEstimate(8, 9, 1.0).certain || ProportionEstimate(9, 9).certain);
}

}  // namespace
}  // namespace oddswright
