#include <gtest/gtest.h>

#include <cstdint>
#include <vector>

#include "core/random/draws.h"
#include "tests/support/experiment_battery.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tests/core/random/lanes_test.cc"
#include "hwy/foreach_target.h"
// The rest must follow foreach_target.h.
#include "core/random/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace oddswright::HWY_NAMESPACE {

// Each lane's positions, or none for a suspect lane.
std::vector<std::vector<int>> DrawInLanes(const DrawPlan& plan, uint64_t seed, uint64_t first_trial,
                                          uint64_t stride) {
  std::vector<std::vector<int>> drawn(kLanes16);
  DrawLanes draws(plan, seed, first_trial, /*substream=*/3, stride);
  std::array<U16, 16> block;
  std::array<uint16_t, kLanes16> lanes{};
  while (std::ssize(drawn[0]) < plan.population()) {
    draws.NextBlock(block.data());
    for (int i = 0; i < 4 * plan.draws_per_word(); ++i) {
      hn::StoreU(block[i], kU16, lanes.data());
      for (size_t lane = 0; lane < kLanes16; ++lane) drawn[lane].push_back(lanes[lane]);
    }
  }
  hn::StoreU(draws.Suspects(), kU16, lanes.data());
  for (size_t lane = 0; lane < kLanes16; ++lane)
    drawn[lane].resize(lanes[lane] ? 0 : plan.population());
  return drawn;
}

}  // namespace oddswright::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace oddswright {
namespace {

HWY_EXPORT(DrawInLanes);

struct Outcome {
  int lanes = 0;
  int suspects = 0;
  int rejections = 0;
};

Outcome ExpectTrustedLanesEqualDraws(const DrawPlan& plan, uint64_t stride) {
  constexpr uint64_t kSeed = 0xFEDC'BA98'7654'3210;
  Outcome outcome;
  for (uint64_t first = (uint64_t{1} << 32) - 101; outcome.lanes < 256; first += 32 * stride) {
    const auto lanes = HWY_DYNAMIC_DISPATCH(DrawInLanes)(plan, kSeed, first, stride);
    for (size_t lane = 0; lane < lanes.size(); ++lane, ++outcome.lanes) {
      Draws draws(plan, RandomStream(kSeed, first + stride * lane, 3));
      std::vector<int> positions;
      while (draws.left() > 0) positions.push_back(draws.Next());
      outcome.rejections += draws.stream().rejections();
      outcome.suspects += lanes[lane].empty() ? 1 : 0;
      if (!lanes[lane].empty()) EXPECT_EQ(lanes[lane], positions);
    }
  }
  return outcome;
}

TEST(DrawLanes, EqualScalarDrawsOnEveryTarget) {
  test::ForEachVectorTarget([] {
    EXPECT_LT(ExpectTrustedLanesEqualDraws(DrawPlan(416, 2), 1).suspects, 10);
    EXPECT_LT(ExpectTrustedLanesEqualDraws(DrawPlan(46, 3), 2).suspects, 10);
  });
}

TEST(DrawLanes, MarkEveryLaneThatMeetsAnUnfairWord) {
  test::ForEachVectorTarget([] {
    const Outcome outcome = ExpectTrustedLanesEqualDraws(DrawPlan(130, 4), 1);
    EXPECT_GT(outcome.rejections, 10);
    EXPECT_LT(outcome.suspects, outcome.lanes / 2);
  });
}

}  // namespace
}  // namespace oddswright
#endif
