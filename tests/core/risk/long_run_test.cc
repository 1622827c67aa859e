// Totals, bankrolls and rebates, against going through the hands one at a time.

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <random>
#include <vector>

#include "core/risk/rebate.h"
#include "core/risk/ruin.h"
#include "core/risk/total.h"
#include "core/stats/tails.h"
#include "tests/support/matchers.h"

namespace oddswright::risk {
namespace {

using TotalChances = std::map<int64_t, double>;

// Totals below `floor` drop out as they arise.
TotalChances Convolved(const Steps& steps, int hands, int64_t floor = INT64_MIN) {
  TotalChances totals = {{0, 1}};
  for (int hand = 0; hand < hands; ++hand) {
    TotalChances next;
    for (const auto& [total, chance] : totals) {
      for (const Step& step : steps) {
        if (total + step.size >= floor) next[total + step.size] += chance * step.chance;
      }
    }
    totals = std::move(next);
  }
  return totals;
}

double ChanceBelow(const TotalChances& totals, int64_t limit) {
  double sum = 0;
  for (const auto& [total, chance] : totals) sum += total < limit ? chance : 0;
  return sum;
}

double QuantileOf(const TotalChances& totals, double level) {
  auto at = totals.begin();
  double sum = at->second;
  while (sum < level) sum += (++at)->second;
  return static_cast<double>(at->first);
}

double RiskOfRuin(const Steps& steps, int hands, double bankroll) {
  return 1 - ChanceBelow(Convolved(steps, hands, -static_cast<int64_t>(bankroll)), INT64_MAX);
}

// One to five steps, some of them rare.
Steps RandomSteps(std::mt19937& random) {
  TotalChances weights;
  const auto scale = 1 + static_cast<int>(random() % 3);
  double sum = 0;
  for (auto left = 1 + random() % 5; left > 0; --left) {
    const double weight = std::pow(1.0 + static_cast<double>(random() % 1000), 3);
    weights[scale * (static_cast<int>(random() % 21) - 10)] += weight;
    sum += weight;
  }
  Steps steps;
  for (const auto& [size, weight] : weights) steps.push_back({size, weight / sum});
  return steps;
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): inside gMock's macro.
MATCHER_P2(HoldsWithin, truth, width, "") {
  *result_listener << testing::PrintToString(std::pair(arg.low, arg.high));
  return arg.low <= truth + 1e-14 && truth - 1e-14 <= arg.high && arg.high - arg.low <= width;
}

TEST(RiskTotal, AgreesWithConvolution) {
  std::mt19937 random(1);
  for (int trial = 0; trial < 150; ++trial) {
    SCOPED_TRACE(trial);
    const Steps steps = RandomSteps(random);
    const auto hands = 1 + static_cast<int>(random() % 30);
    const TotalChances truth = Convolved(steps, hands);
    const Total total(steps, hands);
    EXPECT_THAT(total.ChanceBehind(), HoldsWithin(ChanceBelow(truth, 0), 3e-12));
    for (const double level : {0.000001, 0.01, 0.5, 0.999999}) {
      EXPECT_THAT(total.Quantile(level), HoldsWithin(QuantileOf(truth, level), 0));
    }
  }
}

TEST(RiskTotal, AgreesWithTheBinomialUpToTenBillionHands) {
  for (const auto& [prize, chance] : {std::pair{1, 0.49999}, {40, 0.02439}, {999'999, 0.99e-6}}) {
    for (const int64_t hands : {int64_t{1000}, int64_t{3'000'000}, kMaxHands}) {
      SCOPED_TRACE(testing::Message() << prize << " for " << hands);
      const Total total({{-prize, chance}, {1, 1 - chance}}, hands);
      const Bounds behind = total.ChanceBehind();
      EXPECT_THAT(behind,
                  HoldsWithin(BinomialUpperTail(hands / (prize + 1) + 1, hands, chance), 5e-10));
      const Bounds loss = total.Quantile(0.0005);
      ASSERT_EQ(loss.low, loss.high);
      const int64_t hits = (hands - static_cast<int64_t>(loss.low)) / (prize + 1);
      EXPECT_GE(BinomialUpperTail(hits, hands, chance), 0.0005);
      EXPECT_LT(BinomialUpperTail(hits + 1, hands, chance), 0.0005);
    }
  }
}

const Steps& StepsWithAJackpot() {
  static const Steps steps = {{-100'000'003, 1e-5}, {-19, 0.45}, {0, 0.09999}, {20, 0.45}};
  return steps;
}

TEST(RiskTotal, StaysExactShortOfAJackpotAndGivesBoundsBeyondIt) {
  const TotalChances truth = Convolved(StepsWithAJackpot(), 20);
  const Total total(StepsWithAJackpot(), 20);
  EXPECT_THAT(total.ChanceBehind(), HoldsWithin(ChanceBelow(truth, 0), 3e-12));
  EXPECT_THAT(total.Quantile(0.01), HoldsWithin(QuantileOf(truth, 0.01), 0));
  EXPECT_THAT(total.Quantile(0.0001), HoldsWithin(QuantileOf(truth, 0.0001), 50'000));
}

TEST(Bankroll, IsTheLeastThatKeepsToTheRiskAndLiesWithinItsBounds) {
  std::mt19937 random(2);
  for (int trial = 0; trial < 150; ++trial) {
    SCOPED_TRACE(trial);
    const Steps steps = RandomSteps(random);
    const auto hands = 1 + static_cast<int>(random() % 30);
    const double risk = trial % 2 == 0 ? 0.2 : 0.001;
    const Bounds exact = Bankroll(steps, hands, risk);
    ASSERT_EQ(exact.low, exact.high);
    EXPECT_LE(RiskOfRuin(steps, hands, exact.low), risk);
    EXPECT_TRUE(exact.low == 0 || RiskOfRuin(steps, hands, exact.low - 1) > risk);
    EXPECT_THAT(Bankroll(steps, hands, risk, {}, /*most_work=*/1), HoldsWithin(exact.low, 1000));
  }
}

TEST(Bankroll, IsCloselyBoundedFromRoundedStepsWhereItIsTooMuchWork) {
  const Steps steps = {{-1151, 0.0225}, {-946, 0.4361}, {5, 0.0952}, {1003, 0.4462}};
  const Bounds exact = Bankroll(steps, 200, 0.01);
  ASSERT_EQ(exact.low, exact.high);
  for (const double most_work : {5e5, 5e6, 5e7}) {
    const Bounds bounds = Bankroll(steps, 200, 0.01, {}, most_work);
    EXPECT_LT(bounds.low, bounds.high);
    EXPECT_THAT(bounds, HoldsWithin(exact.low, exact.low * (most_work < 1e6 ? 0.3 : 0.05)));
  }
}

TEST(Bankroll, TakesAJackpotThatItCannotPayAsRuin) {
  const Bounds exact = Bankroll(StepsWithAJackpot(), 20, 0.0003);
  ASSERT_EQ(exact.low, exact.high);
  EXPECT_LE(RiskOfRuin(StepsWithAJackpot(), 20, exact.low), 0.0003);
  EXPECT_GT(RiskOfRuin(StepsWithAJackpot(), 20, exact.low - 1), 0.0003);
}

TEST(Bankroll, ForEverIsTheGamblersRuinAndTheLimitOfLongPlay) {
  // From u, the chance of ever falling below zero is (45/55)^(u + 1).
  const Steps coin = {{-1, 0.45}, {1, 0.55}};
  EXPECT_THAT(BankrollForEver(coin, 0.01), HoldsWithin(22, 0));
  EXPECT_THAT(Bankroll(coin, kMaxHands, 0.01), HoldsWithin(22, 1));
  const Steps uneven = {{-7, 0.1}, {-1, 0.3}, {2, 0.6}};
  const Bounds long_play = Bankroll(uneven, 20'000, 0.01);
  ASSERT_EQ(long_play.low, long_play.high);
  EXPECT_THAT(BankrollForEver(uneven, 0.01), HoldsWithin(long_play.low, 6));
  EXPECT_THAT(Bankroll(uneven, 20'000, 0.01, {}, /*most_work=*/1), HoldsWithin(long_play.low, 8));
}

// The bettor's worth at each result, by allowing him one more hand at a time.
class PatientBettor {
 public:
  static constexpr int kRange = 150;

  PatientBettor(const Steps& house, double share) : share_(share) {
    for (int result = -kRange; result <= kRange; ++result) worth_.push_back(OnQuitting(result));
    for (int hands = 0; hands < 2000; ++hands) {
      std::vector<double> longer = worth_;
      for (int result = -kRange; result <= kRange; ++result) {
        double playing = 0;
        for (const Step& step : house) playing += step.chance * Worth(result - step.size);
        longer[result + kRange] = std::max(OnQuitting(result), playing);
      }
      worth_ = longer;
    }
  }

  double OnQuitting(int64_t result) const {
    return static_cast<double>(result) * (result < 0 ? 1 - share_ : 1);
  }
  double Worth(int64_t result) const {
    return std::abs(result) > kRange ? OnQuitting(result) : worth_[result + kRange];
  }

 private:
  double share_;
  std::vector<double> worth_;
};

TEST(AnalyzeRebate, AgreesWithABettorWhoLooksFarAhead) {
  for (const auto& [steps, share] :
       std::vector<std::pair<Steps, double>>{{{{-1, 0.48}, {1, 0.52}}, 0.4},
                                             {{{-30, 0.025}, {0, 0.1}, {1, 0.875}}, 0.2},
                                             {{{-8, 0.1}, {-1, 0.3}, {2, 0.6}}, 0.5},
                                             {{{-1, 0.3}, {1, 0.7}}, 0.1}}) {
    const Rebate rebate = test::Must(AnalyzeRebate(steps, share));
    const PatientBettor bettor(steps, share);
    EXPECT_NEAR(rebate.gain, bettor.Worth(0), 1e-8);
    for (int result = -PatientBettor::kRange; result <= PatientBettor::kRange; ++result) {
      EXPECT_EQ(
          rebate.plays_on && result >= rebate.plays_on->low && result <= rebate.plays_on->high,
          bettor.Worth(result) > bettor.OnQuitting(result) + 1e-12)
          << result;
    }
    const auto loses = [&](int64_t hands, auto worth) {
      double mean = 0;
      for (const auto& [total, chance] : Convolved(steps, static_cast<int>(hands))) {
        mean += chance * (bettor.*worth)(-total);
      }
      return mean < 0;
    };
    EXPECT_TRUE(loses(rebate.least_hands, &PatientBettor::Worth));
    EXPECT_FALSE(loses(rebate.least_hands - 1, &PatientBettor::Worth));
    EXPECT_TRUE(loses(rebate.least_fixed_hands, &PatientBettor::OnQuitting));
    EXPECT_FALSE(loses(rebate.least_fixed_hands - 1, &PatientBettor::OnQuitting));
  }
}

}  // namespace
}  // namespace oddswright::risk
