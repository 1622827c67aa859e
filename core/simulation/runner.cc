#include "core/simulation/runner.h"

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <exception>
#include <mutex>
#include <vector>

#include "core/simulation/turn.h"

namespace oddswright {
namespace {

using Clock = std::chrono::steady_clock;

constexpr auto kSliceTime = std::chrono::milliseconds(10);
constexpr uint64_t kFirstPrecisionCheck = 1000;

// The size of the next slice, given what the last one took. Sizes only double and halve, so that
// the slices of a fast kernel fill its lanes.
uint64_t NextSliceSize(uint64_t size, uint64_t least, Clock::duration took) {
  if (took < kSliceTime / 16) return size * 4;
  if (took < kSliceTime * 2 / 3) return size * 2;
  if (took > kSliceTime * 2) return std::max(size / 2, least);
  return size;
}

// A run goes in stages, each of which ends where the precision is tested. The worker that finishes
// a stage opens the next and plays on, so that short stages do not each queue behind other runs.
class Run {
 public:
  Run(const Experiment& experiment, const RunPlan& plan, ThreadPool& pool, Progress& progress,
      const std::stop_token& stop)
      : experiment_(experiment),
        plan_(plan),
        pool_(pool),
        stop_(stop),
        workers_(std::clamp(plan.threads, 1, pool.max_threads()),
                 {Tally(experiment.layout()), experiment.LeastSlice()}),
        progress_(progress) {}

  RunEnd Play() {
    std::unique_lock lock(mutex_);
    // A resumed run has passed every check before the one that it was working towards.
    Guarded([&] { OpenStageFrom(std::max(progress_.done.end(), plan_.trials.begin)); }, failure_);
    while (!all_idle_.wait_until(lock, next_report_, [this] { return AllIdle(); })) Report(lock);
    if (failure_) std::rethrow_exception(failure_);
    return end_;
  }

 private:
  struct Worker {
    Tally tally;
    uint64_t slice_size;
    bool idle = true;  // Neither queued nor playing. Guarded by the run's mutex.
  };

  static void Guarded(const auto& action, std::exception_ptr& failure) {
    try {
      action();
    } catch (...) {
      failure = std::current_exception();
    }
  }

  bool AllIdle() const { return std::ranges::all_of(workers_, &Worker::idle); }

  // Opens the stage that ends at the first check from `trial` on, or a later one if that is played.
  void OpenStageFrom(uint64_t trial) {
    const TrialRange all = plan_.trials;
    stage_end_ = all.end;
    if (plan_.precise_enough) {
      stage_end_ = all.begin + std::min(NextPrecisionCheck(trial - all.begin), all.size());
    }
    const std::vector<TrialRange> gaps = progress_.done.GapsIn({all.begin, stage_end_});
    if (gaps.empty()) return CloseStage();
    unplayed_.assign(gaps.begin(), gaps.end());
    for (Worker& worker : workers_) {
      if (!worker.idle) continue;
      Schedule(worker);
      worker.idle = false;
    }
  }

  void CloseStage() {
    if (plan_.precise_enough && plan_.precise_enough(progress_.tally)) {
      end_ = RunEnd::kPrecise;
    } else if (stage_end_ == plan_.trials.end) {
      end_ = RunEnd::kAllTrials;
    } else {
      OpenStageFrom(stage_end_ + 1);
    }
  }

  void Schedule(Worker& worker) {
    const auto turn = [this, &worker] {
      std::exception_ptr failure;
      Guarded([&] { TakeTurn(worker); }, failure);
      if (!failure) return;
      const std::lock_guard lock(mutex_);
      failure_ = failure;
      Rest(worker);
    };
    pool_.Post(turn, plan_.owner);
  }

  // The run may be gone as soon as the mutex is released.
  void Rest(Worker& worker) {
    worker.idle = true;
    if (AllIdle()) all_idle_.notify_one();
  }

  // A new run's slices are still short, so it plays several: otherwise it would queue behind every
  // long run for each of them.
  void TakeTurn(Worker& worker) {
    const Clock::time_point enough = Clock::now() + kSliceTime / 2;
    do {
      const TrialRange slice = ClaimOrRest(worker);
      if (slice.empty()) return;
      PlaySlice(slice, worker);
    } while (Clock::now() < enough);
    Schedule(worker);
  }

  TrialRange ClaimOrRest(Worker& worker) {
    const std::lock_guard lock(mutex_);
    if (unplayed_.empty() || failure_ || stop_.stop_requested()) {
      Rest(worker);
      return {};
    }
    TrialRange& next = unplayed_.front();
    const TrialRange slice{next.begin, next.begin + std::min(worker.slice_size, next.size())};
    next.begin = slice.end;
    if (next.empty()) unplayed_.pop_front();
    ++claimed_slices_;
    return slice;
  }

  // A slice that is stopped half way counts for nothing.
  void PlaySlice(TrialRange slice, Worker& worker) {
    const Clock::time_point start = Clock::now();
    const absl::Status played = Stoppable(stop_, [&] {
      experiment_.Play(plan_.seed, slice, worker.tally);
      return absl::OkStatus();
    });
    if (!played.ok()) return;
    if (slice.size() == worker.slice_size) {
      worker.slice_size =
          NextSliceSize(slice.size(), experiment_.LeastSlice(), Clock::now() - start);
    }
    {
      const std::lock_guard lock(mutex_);
      progress_.done.Add(slice);
      progress_.tally.Merge(worker.tally);
      if (--claimed_slices_ == 0 && unplayed_.empty()) CloseStage();
    }
    worker.tally.Clear();
  }

  // The callback gets a copy, so that it never holds the workers up.
  void Report(std::unique_lock<std::mutex>& lock) {
    if (plan_.on_progress && !failure_) {
      std::exception_ptr failure;
      Guarded(
          [&] {
            const Progress copy = progress_;
            lock.unlock();
            plan_.on_progress(copy);
          },
          failure);
      if (!lock.owns_lock()) lock.lock();
      if (failure) failure_ = failure;
    }
    next_report_ = Clock::now() + plan_.progress_interval;
  }

  const Experiment& experiment_;
  const RunPlan& plan_;
  ThreadPool& pool_;
  const std::stop_token& stop_;
  std::vector<Worker> workers_;
  Clock::time_point next_report_ = Clock::now() + plan_.progress_interval;

  std::mutex mutex_;  // Guards what follows.
  std::condition_variable all_idle_;
  Progress& progress_;
  std::deque<TrialRange> unplayed_;
  uint64_t stage_end_ = 0;
  int claimed_slices_ = 0;
  RunEnd end_ = RunEnd::kStopped;
  std::exception_ptr failure_;
};

}  // namespace

uint64_t NextPrecisionCheck(uint64_t trials) {
  uint64_t check = kFirstPrecisionCheck;
  while (check < trials) check += check / 4;
  return check;
}

RunEnd RunTrials(const Experiment& experiment, const RunPlan& plan, ThreadPool& pool,
                 Progress& progress, const std::stop_token& stop) {
  return Run(experiment, plan, pool, progress, stop).Play();
}

}  // namespace oddswright
