#include "tests/support/experiment_battery.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "core/random/vector_target.h"
#include "core/simulation/runner.h"

namespace oddswright::test {
namespace {

constexpr uint64_t kSeed = 0x0123'4567'89AB'CDEF;

// More than the widest vector holds.
constexpr uint64_t kLaneTrials = 70;

Tally Played(const Experiment& experiment, uint64_t seed, TrialRange trials) {
  Tally tally(experiment.layout());
  experiment.Play(seed, trials, tally);
  return tally;
}

// If the tallies of ever longer runs agree, so does each trial that was added.
void ExpectEachLaneEqualsTwin(const Experiment& experiment, TrialRange trials) {
  std::vector<Tally> runs;
  Tally twin(experiment.layout());
  for (uint64_t trial = trials.begin; trial < trials.end; ++trial) {
    experiment.PlayPlainly(kSeed, {trial, trial + 1}, twin);
    runs.push_back(twin);
  }
  ForEachVectorTarget([&] {
    for (const Tally& run : runs) {
      const uint64_t end = trials.begin + run.trials();
      ASSERT_TRUE(Played(experiment, kSeed, {trials.begin, end}) == run) << "trial " << end - 1;
    }
  });
}

}  // namespace

void ForEachVectorTarget(const std::function<void()>& check) {
  for (const std::string& target : VectorTargets()) {
    SCOPED_TRACE(target);
    ASSERT_TRUE(UseVectorTarget(target).ok());
    check();
  }
  ASSERT_TRUE(UseVectorTarget("").ok());
}

void ExpectKernelEqualsTwin(const Experiment& experiment, uint64_t seed, TrialRange trials) {
  Tally twin(experiment.layout());
  experiment.PlayPlainly(seed, trials, twin);
  ForEachVectorTarget([&] { EXPECT_TRUE(Played(experiment, seed, trials) == twin); });
}

void ExpectSimulationContract(const Experiment& experiment, uint64_t trials) {
  const uint64_t few = std::min(trials, kLaneTrials);
  const uint64_t first = (uint64_t{1} << 32) - few / 2;
  ExpectEachLaneEqualsTwin(experiment, {first, first + few});
  ExpectKernelEqualsTwin(experiment, kSeed, {0, trials});

  const Tally expected = PlayTrials(experiment, kSeed, trials);
  EXPECT_TRUE(experiment.layout().Admits(expected));
  EXPECT_FALSE(PlayTrials(experiment, kSeed + (uint64_t{1} << 32), trials) == expected);
  for (const int threads : {1, 2, 7}) {
    ThreadPool pool(threads);
    Progress progress{.tally = Tally(experiment.layout())};
    RunTrials(experiment, {.seed = kSeed, .trials = {0, trials}, .threads = threads}, pool,
              progress, {});
    EXPECT_TRUE(progress.tally == expected) << threads << " threads";
  }
}

Tally PlayTrials(const Experiment& experiment, uint64_t seed, uint64_t trials) {
  return Played(experiment, seed, {0, trials});
}

}  // namespace oddswright::test
