#include "core/bingo/odds/winner_counts.h"

#include <gtest/gtest.h>

#include <vector>

#include "core/math/fraction.h"

namespace oddswright::bingo {
namespace {

// The chance of so many winners when each card wins one time in `one_in`.
Fraction BinomialChance(int cards, int one_in, int winners) {
  BigInt losing_ways;
  BigInt all_ways;
  mpz_ui_pow_ui(losing_ways.get_mpz_t(), one_in - 1, cards - winners);
  mpz_ui_pow_ui(all_ways.get_mpz_t(), one_in, cards);
  return Ratio(Binomial(cards, winners) * losing_ways, all_ways);
}

// Sure wins, many winners and few.
TEST(WinnerCountsTest, IsTheMixtureOfTheCallsBinomials) {
  constexpr int kCalls = 32;
  for (const int cards : {1, 5, 200}) {
    WinnerCounts counts(cards);
    std::vector<Fraction> expected(cards + 1);
    for (int call = 1; call <= kCalls; ++call) {
      counts.Add(1.0 / kCalls, 1.0 / call);
      for (int winners = 1; winners <= cards; ++winners) {
        expected[winners] += BinomialChance(cards, call, winners) / kCalls;
      }
    }
    const WinnerCounts::Chances chances = counts.Finish();
    ASSERT_EQ(chances.listed.size(), expected.size());
    EXPECT_EQ(chances.more, 0);
    for (int winners = 0; winners <= cards; ++winners) {
      EXPECT_NEAR(chances.listed[winners], NearestDouble(expected[winners]), 1e-15) << winners;
    }
  }
}

TEST(WinnerCountsTest, AnExtraCardWithTheSameChanceIsOneCardMore) {
  for (const int one_in : {1, 2, 50}) {
    WinnerCounts counts(199);
    counts.Add(1, 1.0 / one_in, 1.0 / one_in);
    std::vector<double> chances = counts.Finish().listed;
    chances.resize(201);
    for (int winners = 1; winners <= 200; ++winners) {
      EXPECT_NEAR(chances[winners], NearestDouble(BinomialChance(200, one_in, winners)), 2e-15);
    }
  }
}

}  // namespace
}  // namespace oddswright::bingo
