#include "core/simulation/runner.h"

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <exception>
#include <mutex>
#include <vector>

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

  // Returns whether every trial of the range is now done.
  bool Complete(TrialRange range) {
    std::unique_lock lock(mutex_);
    const std::vector<TrialRange> gaps = progress_.done.GapsIn(range);
    unplayed_.assign(gaps.begin(), gaps.end());
    for (Worker& worker : workers_) {
      if (!Guarded([&] { Schedule(worker); }, failure_)) break;
      ++active_workers_;
    }
    while (!all_idle_.wait_until(lock, next_report_, [this] { return active_workers_ == 0; })) {
      Report(lock);
    }
    if (failure_) std::rethrow_exception(failure_);
    return unplayed_.empty();
  }

 private:
  struct Worker {
    Tally tally;
    uint64_t slice_size;
  };

  static bool Guarded(const auto& action, std::exception_ptr& failure) {
    try {
      action();
      return true;
    } catch (...) {
      failure = std::current_exception();
      return false;
    }
  }

  void Schedule(Worker& worker) {
    pool_.Post([this, &worker] {
      std::exception_ptr failure;
      bool again = false;
      Guarded([&] { again = TakeTurn(worker); }, failure);
      if (again) return;
      const std::lock_guard lock(mutex_);
      if (failure) failure_ = failure;
      if (--active_workers_ == 0) all_idle_.notify_one();
    });
  }

  // Returns whether the worker has been scheduled again. A new run's slices are still short, so it
  // plays several: otherwise it would queue behind every long run for each of them.
  bool TakeTurn(Worker& worker) {
    const Clock::time_point enough = Clock::now() + kSliceTime / 2;
    do {
      if (!PlaySlice(worker)) return false;
    } while (Clock::now() < enough);
    Schedule(worker);
    return true;
  }

  // Returns whether there was one to play.
  bool PlaySlice(Worker& worker) {
    const TrialRange slice = Claim(worker.slice_size);
    if (slice.empty()) return false;
    const Clock::time_point start = Clock::now();
    experiment_.Play(plan_.seed, slice, worker.tally);
    if (slice.size() == worker.slice_size) {
      worker.slice_size =
          NextSliceSize(slice.size(), experiment_.LeastSlice(), Clock::now() - start);
    }
    {
      const std::lock_guard lock(mutex_);
      progress_.done.Add(slice);
      progress_.tally.Merge(worker.tally);
    }
    worker.tally.Clear();
    return true;
  }

  TrialRange Claim(uint64_t size) {
    const std::lock_guard lock(mutex_);
    if (unplayed_.empty() || failure_ || stop_.stop_requested()) return {};
    TrialRange& next = unplayed_.front();
    const TrialRange slice{next.begin, next.begin + std::min(size, next.size())};
    next.begin = slice.end;
    if (next.empty()) unplayed_.pop_front();
    return slice;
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
  int active_workers_ = 0;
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
  Run run(experiment, plan, pool, progress, stop);
  const TrialRange all = plan.trials;
  if (plan.precise_enough) {
    // A resumed run has passed every check before the one that it was working towards.
    const uint64_t reached =
        progress.done.ranges().empty() ? all.begin : progress.done.ranges().back().end;
    for (uint64_t n = NextPrecisionCheck(reached - all.begin); n < all.size();
         n = NextPrecisionCheck(n + 1)) {
      if (!run.Complete({all.begin, all.begin + n})) return RunEnd::kStopped;
      if (plan.precise_enough(progress.tally)) return RunEnd::kPrecise;
    }
  }
  if (!run.Complete(all)) return RunEnd::kStopped;
  const bool precise = plan.precise_enough && plan.precise_enough(progress.tally);
  return precise ? RunEnd::kPrecise : RunEnd::kAllTrials;
}

}  // namespace oddswright
