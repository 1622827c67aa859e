#include "core/random/stream.h"

#include <Random123/philox.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <random>
#include <vector>

#include "core/random/draws.h"
#include "core/stats/goodness_of_fit.h"

namespace oddswright {
namespace {

double UniformityPValue(const std::vector<Int128>& counts) {
  const std::vector<double> chances(counts.size(), 1.0 / static_cast<double>(counts.size()));
  return GoodnessOfFit(counts, chances).value().p_value;
}

TEST(Philox, MatchesRandom123) {
  std::mt19937_64 random(1);
  for (int i = 0; i < 1000; ++i) {
    PhiloxBlock counter;
    for (uint32_t& word : counter) word = LowWord(random());
    const uint64_t key = random();
    const auto expected = r123::Philox4x32_R<10>()(
        {{counter[0], counter[1], counter[2], counter[3]}}, {{LowWord(key), HighWord(key)}});
    ASSERT_EQ(Philox(counter, key), std::to_array(expected.v));
  }
}

TEST(RandomStream, CountsBlocksWithinItsTrialAndSubstream) {
  RandomStream stream(/*seed=*/7, /*trial=*/0x2'0000'0005, /*substream=*/9);
  for (uint32_t block = 0; block < 3; ++block) {
    for (const uint32_t word : Philox({block, 9, 5, 2}, 7)) EXPECT_EQ(stream.NextWord(), word);
  }
}

// Without rejection, multiples of three would come up in half of these draws.
TEST(RandomStream, IsUnbiasedWhereManyWordsAreUnfair) {
  RandomStream stream(1, 0, 0);
  std::vector<Int128> residues(3);
  for (int i = 0; i < 30'000; ++i) ++residues[stream.Below(3U << 30) % 3];
  EXPECT_GT(stream.rejections(), 9000);
  EXPECT_GT(UniformityPValue(residues), 0.001);
}

TEST(Draws, PutEachItemAtEachPlaceEquallyOften) {
  constexpr int kItems = 13;
  const DrawPlan plan(kItems, 4);
  std::vector<std::vector<Int128>> places(kItems, std::vector<Int128>(kItems));
  for (uint64_t trial = 0; trial < 20'000; ++trial) {
    Draws draws(plan, RandomStream(3, trial, 0));
    std::vector<int> counts(kItems, 1);
    for (std::vector<Int128>& place : places) ++place[draws.TakeFrom(counts)];
  }
  for (const std::vector<Int128>& place : places) EXPECT_GT(UniformityPValue(place), 0.0001);
}

TEST(Draws, AreIndependentOfNeighbouringTrialsAndSeeds) {
  constexpr int kItems = 10;
  const DrawPlan plan(kItems, 3);
  const auto first = [&](uint64_t seed, uint64_t trial) {
    return Draws(plan, RandomStream(seed, trial, 0)).Next();
  };
  std::vector<Int128> by_trial(kItems * kItems);
  std::vector<Int128> by_seed(kItems * kItems);
  for (uint64_t i = 0; i < 60'000; i += 2) {
    ++by_trial[first(4, i) * kItems + first(4, i + 1)];
    ++by_seed[first(i, 0) * kItems + first(i + 1, 0)];
  }
  EXPECT_GT(UniformityPValue(by_trial), 0.001);
  EXPECT_GT(UniformityPValue(by_seed), 0.001);
}

TEST(DrawPlan, RefusesMoreDrawsThanAWordHolds) {
  EXPECT_THROW(DrawPlan(416, 4), std::length_error);
}

}  // namespace
}  // namespace oddswright
