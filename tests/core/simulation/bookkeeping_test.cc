#include <gmock/gmock.h>

#include <filesystem>
#include <vector>

#include "core/random/stream.h"
#include "core/simulation/cores.h"
#include "core/simulation/tally.h"
#include "core/simulation/trials.h"
#include "tests/support/files.h"

namespace oddswright {
namespace {

TEST(TrialSet, AgreesWithABitmap) {
  constexpr uint32_t kTrials = 40;
  for (uint64_t seed = 0; seed < 200; ++seed) {
    RandomStream random(seed, 0, 0);
    TrialSet set;
    std::vector<bool> held(kTrials);
    for (int step = 0; step < 30; ++step) {
      const uint32_t begin = random.Below(kTrials - 4);
      const uint32_t end = begin + 1 + random.Below(4);
      const bool overlaps = std::count(held.begin() + begin, held.begin() + end, true) > 0;
      ASSERT_EQ(!set.FirstOverlap({begin, end}).empty(), overlaps);
      if (overlaps) continue;
      set.Add({begin, end});
      std::fill(held.begin() + begin, held.begin() + end, true);
    }
    std::vector<bool> outside_gaps(kTrials, true);
    for (const TrialRange& gap : set.GapsIn({0, kTrials})) {
      for (uint64_t trial = gap.begin; trial < gap.end; ++trial) outside_gaps[trial] = false;
      set.Add(gap);
    }
    EXPECT_EQ(outside_gaps, held);
    EXPECT_THAT(set.ranges(), testing::ElementsAre(TrialRange{0, kTrials}));
  }
}

TEST(Shards, SplitByFloorsWithoutOverflow) {
  EXPECT_EQ(ShardOf({0, 10}, 1, 3), (TrialRange{3, 6}));
  EXPECT_EQ(ShardOf({0, uint64_t{1} << 62}, 1023, 1024).begin, 1023 * (uint64_t{1} << 52));
}

TEST(TallyLayout, BoundsTrialsAndSums) {
  TallyLayout layout;
  const SumsSlot histogram = layout.AddHistogram(2);
  const SumsSlot wide = layout.AddSums(1, -(Int128{1} << 100), 5);
  EXPECT_EQ(layout.MaxTrials(), 1 << 26);

  Tally tally(layout);
  tally.CountTrials(2);
  tally[histogram][0] = 1;
  EXPECT_FALSE(layout.Admits(tally));
  tally[histogram][1] = 1;
  tally[wide][0] = 10;
  EXPECT_TRUE(layout.Admits(tally));
  tally[wide][0] = 11;
  EXPECT_FALSE(layout.Admits(tally));
}

std::optional<int> LimitOf(const std::string& root,
                           const std::vector<std::pair<std::string, std::string>>& files) {
  for (const auto& [name, text] : files) {
    const std::filesystem::path path = std::filesystem::path(root) / name;
    std::filesystem::create_directories(test::ScratchPath(path.parent_path()));
    test::WriteScratchFile(path, text);
  }
  return ContainerCpuLimit(test::ScratchPath(root));
}

TEST(ContainerCpuLimit, IsTheTightestQuotaRoundedUp) {
  EXPECT_EQ(LimitOf("v2", {{"proc/self/cgroup", "0::/pod/app\n"},
                           {"sys/fs/cgroup/pod/app/cpu.max", "max 100000\n"},
                           {"sys/fs/cgroup/pod/cpu.max", "250000 100000\n"},
                           {"sys/fs/cgroup/cpu.max", "800000 100000\n"}}),
            3);
  EXPECT_EQ(LimitOf("v1", {{"proc/self/cgroup", "5:cpuset:/x\n4:cpu,cpuacct:/docker/abc\n"},
                           {"sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "50000\n"},
                           {"sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "100000\n"}}),
            1);
  EXPECT_EQ(LimitOf("free", {{"proc/self/cgroup", "0::/\n"}}), std::nullopt);
}

}  // namespace
}  // namespace oddswright
