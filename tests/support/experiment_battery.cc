#include "tests/support/experiment_battery.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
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

struct Coverage {
  int held = 0;
  int missed = 0;
  int suspicious = 0;

  void Add(const Estimate& estimate, double truth) {
    suspicious += int{std::abs(estimate.z_score.value_or(0)) > kSuspiciousZ};
    if (std::isinf(estimate.HalfWidth())) return;
    const double rounding = 1e-12 * std::abs(truth);
    ++(estimate.low <= truth + rounding && truth - rounding <= estimate.high ? held : missed);
  }
};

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

void ExpectHonestIntervals(const Experiment& experiment, const std::vector<KnownFigure>& figures,
                           uint64_t enough_trials, int seeds) {
  std::vector<Tally> runs(seeds, Tally(experiment.layout()));
  for (uint64_t played = 0; played < enough_trials;) {
    const uint64_t trials = std::clamp<uint64_t>(3 * played, 2, enough_trials);
    for (int seed = 0; seed < seeds; ++seed) experiment.Play(seed, {played, trials}, runs[seed]);
    played = trials;
    for (const KnownFigure& figure : figures) {
      SCOPED_TRACE(figure.name + " after " + std::to_string(trials) + " trials");
      Coverage coverage;
      for (const Tally& run : runs) coverage.Add(figure.read(run), figure.truth);
      EXPECT_LE(coverage.missed, seeds / 10);
      EXPECT_LE(coverage.suspicious, 1 + seeds / 200);
      EXPECT_GE(coverage.held, trials == enough_trials ? seeds - seeds / 10 : 0);
    }
  }
}

Tally PlayTrials(const Experiment& experiment, uint64_t seed, uint64_t trials) {
  return Played(experiment, seed, {0, trials});
}

}  // namespace oddswright::test
