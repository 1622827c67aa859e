#include "sdk/src/client/spread_simulation.h"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <stop_token>
#include <thread>
#include <utility>

#include "sdk/src/client/follow_simulation.h"

namespace oddswright {
namespace {

using Clock = std::chrono::steady_clock;

// Round robin does not know which server is idle. With two streams to a server one seldom is, and
// with many more shards than streams a slow server holds up little.
constexpr int kStreamsPerServer = 2;
constexpr int kShardsPerServer = 8;
constexpr auto kProgressInterval = std::chrono::milliseconds(100);

class Spreader {
 public:
  // `plan` is the run's first snapshot, which settles its seed and trials.
  Spreader(Connection& connection, v1::RunSimulationRequest request, v1::RunSimulationResponse plan,
           int shards, const RetryPolicy& policy, const CallOptions& options)
      : connection_(connection),
        request_(std::move(request)),
        plan_(std::move(plan)),
        policy_(policy),
        options_{.deadline = options.deadline, .stop = stop_.get_token()},
        shards_(shards) {
    for (int shard = 0; shard < shards; ++shard) unplayed_.push_back(shard);
    request_.set_seed(plan_.seed());
    request_.set_trials(plan_.planned_trials());
    request_.mutable_shard()->set_count(shards);
    run_.checkpoints.push_back(std::move(*plan_.mutable_checkpoint()));
    plan_.clear_checkpoint();
    plan_.clear_headlines();
  }

  SpreadRun Run(int streams, const ProgressCallback& on_progress, const std::stop_token& stop) {
    const std::stop_callback pass_on(stop, [this] { stop_.request_stop(); });
    std::vector<std::jthread> threads;
    std::unique_lock lock(mutex_);
    for (; open_streams_ < streams; ++open_streams_) {
      threads.emplace_back([this](const std::stop_token& abandoned) { PlayShards(abandoned); });
    }
    while (!all_closed_.wait_for(lock, kProgressInterval, [this] { return open_streams_ == 0; })) {
      const v1::RunSimulationResponse snapshot = CombinedSnapshot();
      lock.unlock();
      if (on_progress) on_progress(snapshot);
      lock.lock();
    }
    for (Shard& shard : shards_) {
      shard.completed = shard.saved;
      if (!shard.checkpoint.empty()) run_.checkpoints.push_back(std::move(shard.checkpoint));
    }
    run_.summary = CombinedSnapshot();
    return std::move(run_);
  }

 private:
  struct Shard {
    uint64_t completed = 0;
    uint64_t saved = 0;  // The trials in `checkpoint`.
    std::string checkpoint;
  };

  void PlayShards(const std::stop_token& abandoned) {
    const std::stop_callback pass_on(abandoned, [this] { stop_.request_stop(); });
    v1::RunSimulationRequest request = request_;
    std::unique_lock lock(mutex_);
    while (!unplayed_.empty() && run_.status.ok()) {
      const int index = unplayed_.front();
      unplayed_.pop_front();
      Shard& shard = shards_[index];
      request.mutable_shard()->set_index(index);
      request.set_checkpoint(shard.checkpoint);
      lock.unlock();
      const auto count = [&](const v1::RunSimulationResponse& snapshot) {
        const std::lock_guard counting(mutex_);
        shard.completed = snapshot.completed_trials();
      };
      const FollowedRun part = FollowSimulation(connection_, request, count, policy_, options_);
      lock.lock();
      if (!part.latest.checkpoint().empty()) {
        shard.checkpoint = part.latest.checkpoint();
        shard.saved = part.latest.completed_trials();
      }
      // The servers may only be full, so a stream that finds none leaves its shard to the others.
      if (absl::IsUnavailable(part.status) && open_streams_ > 1) {
        unplayed_.push_front(index);
        break;
      }
      run_.status.Update(part.status);
    }
    const bool failed = !run_.status.ok();
    if (--open_streams_ == 0) all_closed_.notify_one();
    lock.unlock();
    if (failed) stop_.request_stop();
  }

  v1::RunSimulationResponse CombinedSnapshot() const {
    v1::RunSimulationResponse snapshot = plan_;
    uint64_t completed = 0;
    for (const Shard& shard : shards_) completed += shard.completed;
    snapshot.set_completed_trials(completed);
    v1::Timing& timing = *snapshot.mutable_timing();
    timing.Clear();
    timing.set_elapsed_seconds(std::chrono::duration<double>(Clock::now() - start_).count());
    timing.set_trials_per_second(static_cast<double>(completed) / timing.elapsed_seconds());
    if (completed > 0) {
      timing.set_remaining_seconds(static_cast<double>(plan_.planned_trials() - completed) /
                                   timing.trials_per_second());
    }
    return snapshot;
  }

  Connection& connection_;
  v1::RunSimulationRequest request_;
  v1::RunSimulationResponse plan_;
  const RetryPolicy& policy_;
  std::stop_source stop_;
  const CallOptions options_;
  const Clock::time_point start_ = Clock::now();

  std::mutex mutex_;  // Guards what follows.
  std::condition_variable all_closed_;
  int open_streams_ = 0;
  std::vector<Shard> shards_;
  std::deque<int> unplayed_;
  SpreadRun run_;
};

}  // namespace

SpreadRun SpreadSimulation(Connection& connection, const v1::RunSimulationRequest& request,
                           int servers, const ProgressCallback& on_progress,
                           const RetryPolicy& policy, const CallOptions& options) {
  v1::RunSimulationRequest trial_run = request;
  trial_run.set_validate_only(true);
  FollowedRun plan = FollowSimulation(connection, trial_run, nullptr, policy, options);
  if (!plan.status.ok()) return {.status = plan.status};
  const auto shards = static_cast<int>(
      std::min<uint64_t>(servers * kShardsPerServer, plan.latest.planned_trials()));
  return Spreader(connection, request, std::move(plan.latest), shards, policy, options)
      .Run(std::min(servers * kStreamsPerServer, shards), on_progress, options.stop);
}

}  // namespace oddswright
