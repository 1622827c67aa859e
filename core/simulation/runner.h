// Plays an experiment on a pool of threads.
//
// Work is cut into slices of about ten milliseconds, and after each a worker goes to the back of
// the pool's queue. So runs that share a pool take turns, and a stop is seen within one slice. A
// game whose least slice takes longer calls KeepToTurn within it.

#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <stop_token>

#include "core/simulation/experiment.h"
#include "core/simulation/tally.h"
#include "core/simulation/thread_pool.h"
#include "core/simulation/trials.h"

namespace oddswright {

// The trials played so far, and what they add up to.
struct Progress {
  TrialSet done;
  Tally tally;
};

struct RunPlan {
  uint64_t seed = 0;
  TrialRange trials;
  int threads = 1;
  ThreadPool::Owner owner = 0;

  // If set, the run ends early once this holds for its first n trials. It is asked only at the
  // values of NextPrecisionCheck, so where a run ends does not depend on threads or timing. It is
  // asked on any thread, while no trial is being played.
  std::function<bool(const Tally&)> precise_enough;

  // If set, called on the calling thread at about this interval while the workers play on.
  std::function<void(const Progress&)> on_progress;
  std::chrono::milliseconds progress_interval{100};
};

enum class RunEnd { kAllTrials, kPrecise, kStopped };

// The least number of trials, `trials` or more, at which precision is tested: 1,000, and from there
// each a quarter more than the last.
uint64_t NextPrecisionCheck(uint64_t trials);

// Plays those of the plan's trials that `progress` lacks, and adds them to it. Blocks until done or
// stopped; either way `progress` is consistent. Rethrows what the experiment or a callback throws.
RunEnd RunTrials(const Experiment& experiment, const RunPlan& plan, ThreadPool& pool,
                 Progress& progress, const std::stop_token& stop);

}  // namespace oddswright
