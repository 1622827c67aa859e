#include "core/simulation/runner.h"

#include <gtest/gtest.h>

#include <atomic>
#include <functional>
#include <latch>
#include <stdexcept>
#include <string>
#include <thread>

#include "core/random/stream.h"
#include "core/simulation/turn.h"
#include "tests/support/experiment_battery.h"

namespace oddswright {
namespace {

constexpr TrialRange kEndless{0, uint64_t{1} << 60};

class DieRolls final : public Experiment {
 public:
  std::string_view scheme() const override { return "die"; }
  const TallyLayout& layout() const override { return layout_; }

  std::function<void(TrialRange)> on_slice = [](TrialRange) {};

 private:
  void PlayOnKernel(uint64_t seed, TrialRange trials, Tally& tally) const override {
    on_slice(trials);
    PlayOnTwin(seed, trials, tally);
  }

  void PlayOnTwin(uint64_t seed, TrialRange trials, Tally& tally) const override {
    for (uint64_t trial = trials.begin; trial < trials.end; ++trial) {
      const uint32_t face = RandomStream(seed, trial, 0).Below(6);
      ++tally[faces_][face];
      tally[best_].Offer(face, trial);
    }
  }

  TallyLayout layout_;
  SumsSlot faces_ = layout_.AddHistogram(6);
  RecordSlot best_ = layout_.AddRecord();
};

class Runner : public testing::Test {
 protected:
  DieRolls die;
  ThreadPool pool{7};
  Progress progress{.tally = Tally(die.layout())};
  std::stop_source stop;

  RunEnd Play(const RunPlan& plan) {
    return RunTrials(die, plan, pool, progress, stop.get_token());
  }

  void StopAtTrial(uint64_t trial) {
    die.on_slice = [this, trial](TrialRange slice) {
      if (slice.end > trial) stop.request_stop();
    };
  }

  void PlayOn() {
    die.on_slice = [](TrialRange) {};
    stop = {};
  }
};

TEST_F(Runner, KeepsTheSimulationContract) { test::ExpectSimulationContract(die, 20'000); }

TEST_F(Runner, ResumesAStoppedRunToTheSameTally) {
  const RunPlan plan{.seed = 3, .trials = {0, 200'000}, .threads = 7};
  StopAtTrial(100);
  ASSERT_EQ(Play(plan), RunEnd::kStopped);
  EXPECT_EQ(progress.done.size(), progress.tally.trials());
  PlayOn();
  ASSERT_EQ(Play(plan), RunEnd::kAllTrials);
  EXPECT_TRUE(progress.tally == test::PlayTrials(die, 3, 200'000));
}

TEST_F(Runner, TestsPrecisionAtFixedCountsWhetherResumedOrNot) {
  std::vector<uint64_t> tested;
  const RunPlan plan{.trials = kEndless, .threads = 7, .precise_enough = [&](const Tally& tally) {
                       if (tested.empty() || tested.back() != tally.trials())
                         tested.push_back(tally.trials());
                       return tally.trials() >= 2000;
                     }};
  StopAtTrial(1300);
  ASSERT_EQ(Play(plan), RunEnd::kStopped);
  PlayOn();
  ASSERT_EQ(Play(plan), RunEnd::kPrecise);
  EXPECT_EQ(tested, (std::vector<uint64_t>{1000, 1250, 1562, 1952, 2440}));
}

TEST_F(Runner, ReportsProgressThatAddsUp) {
  int reports = 0;
  const auto check = [&](const Progress& seen) {
    EXPECT_EQ(seen.done.size(), seen.tally.trials());
    EXPECT_TRUE(die.layout().Admits(seen.tally));
    if (++reports == 3) stop.request_stop();
  };
  EXPECT_EQ(Play({.trials = kEndless,
                  .threads = 2,
                  .on_progress = check,
                  .progress_interval = std::chrono::milliseconds(2)}),
            RunEnd::kStopped);
}

TEST_F(Runner, LetsAShortRunPastAnEndlessOneOnOneThread) {
  ThreadPool one(1);
  std::atomic_flag started;
  DieRolls endless;
  endless.on_slice = [&](TrialRange) {
    started.test_and_set();
    started.notify_all();
  };
  const std::jthread other([&](const std::stop_token& done) {
    Progress its{.tally = Tally(endless.layout())};
    RunTrials(endless, {.trials = kEndless}, one, its, done);
  });
  started.wait(false);
  EXPECT_EQ(RunTrials(die, {.trials = {0, 1000}}, one, progress, {}), RunEnd::kAllTrials);
}

TEST_F(Runner, PassesAndStopsASliceThatNeverEnds) {
  ThreadPool one(1);
  std::latch started(1);
  DieRolls endless;
  endless.on_slice = [&](TrialRange) {
    for (started.count_down();;) KeepToTurn();
  };
  const std::jthread other([&](const std::stop_token& done) {
    Progress its{.tally = Tally(endless.layout())};
    EXPECT_EQ(RunTrials(endless, {.trials = kEndless}, one, its, done), RunEnd::kStopped);
    EXPECT_EQ(its.tally.trials(), 0);
  });
  started.wait();
  EXPECT_EQ(RunTrials(die, {.trials = {0, 1000}}, one, progress, {}), RunEnd::kAllTrials);
}

TEST_F(Runner, RethrowsOnTheCallingThread) {
  die.on_slice = [](TrialRange slice) {
    if (slice.begin <= 50 && 50 < slice.end) throw std::length_error("boom");
  };
  EXPECT_THROW(Play({.trials = kEndless, .threads = 7}), std::length_error);
}

TEST(ThreadPool, ServesItsOwnersInTurn) {
  std::latch release(1);
  std::string order;
  {
    ThreadPool pool(1);
    pool.Post([&] { release.wait(); });
    for (const char task : std::string("aaaabbc")) {
      pool.Post([&order, task] { order += task; }, task);
    }
    release.count_down();
  }
  EXPECT_EQ(order, "abcabaa");
}

TEST(ThreadPool, CountsTheTasksThatWait) {
  std::latch release(1);
  std::atomic<int> done = 0;
  {
    ThreadPool pool(2);
    const auto task = [&] {
      release.wait();
      ++done;
    };
    for (int i = 0; i < 5; ++i) pool.Post(task);
    EXPECT_EQ(pool.Waiting(), 3);
    release.count_down();
  }
  EXPECT_EQ(done, 5);
}

}  // namespace
}  // namespace oddswright
