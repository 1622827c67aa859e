#include "sdk/src/client/round.h"

#include <algorithm>
#include <chrono>
#include <thread>
#include <utility>

#include "services/wire/checkpoint_bundle.h"

namespace oddswright {
namespace {

// Round robin does not know which server is idle. With two streams to a server one seldom is, and
// with many more parts than streams a slow server holds up little.
constexpr int kStreamsPerServer = 2;
constexpr int kPartsPerServer = 8;

constexpr auto kTick = std::chrono::milliseconds(100);
constexpr int kTicksPerSecond = 10;

}  // namespace

Round::Round(Connection& connection, v1::RunSimulationRequest request,
             const v1::RunSimulationResponse& before, int servers, const RetryPolicy& policy,
             const CallOptions& options)
    : connection_(connection),
      request_(std::move(request)),
      servers_(servers),
      policy_(policy),
      options_(options) {
  counts_.set_seed(before.seed());
  counts_.set_scheme(before.scheme());
  counts_.set_planned_trials(before.planned_trials());
  counts_.set_completed_trials(before.completed_trials());
  if (before.has_precision()) *counts_.mutable_precision() = before.precision();

  uint64_t trials = 0;
  for (const v1::TrialRange& range : before.next_trials()) trials += range.end() - range.begin();
  const uint64_t size = 1 + trials / (servers * kPartsPerServer);
  for (const v1::TrialRange& range : before.next_trials()) {
    for (uint64_t begin = range.begin(); begin < range.end(); begin += size) {
      v1::TrialRange& part = parts_.emplace_back().trials;
      part.set_begin(begin);
      part.set_end(std::min(begin + size, range.end()));
    }
  }
  for (Part& part : parts_) unplayed_.push_back(&part);
}

FollowedRun Round::Play(const std::function<void(v1::RunSimulationResponse)>& on_progress) {
  const std::stop_callback pass_on(options_.stop, [this] { stop_.request_stop(); });
  std::vector<std::jthread> threads;
  std::unique_lock lock(mutex_);
  for (; open_streams_ < std::min<int64_t>(servers_ * kStreamsPerServer, std::ssize(parts_));
       ++open_streams_) {
    threads.emplace_back([this](const std::stop_token& abandoned) { PlayParts(abandoned); });
  }
  size_t ticks_to_checkpoint = kTicksPerSecond;
  int ticks_waited = 0;
  while (!all_closed_.wait_for(lock, kTick, [this] { return open_streams_ == 0; })) {
    v1::RunSimulationResponse snapshot = Sum(/*with_checkpoint=*/--ticks_to_checkpoint == 0);
    if (ticks_to_checkpoint == 0)
      ticks_to_checkpoint = kTicksPerSecond * (1 + (snapshot.checkpoint().size() >> 20));
    const absl::Status reason = reason_to_wait_;
    ticks_waited = reason.ok() ? 0 : ticks_waited + 1;
    lock.unlock();
    on_progress(std::move(snapshot));
    if (ticks_waited == kTicksPerSecond && options_.on_wait) options_.on_wait(reason);
    lock.lock();
  }
  return {status_, Sum(/*with_checkpoint=*/true)};
}

void Round::PlayParts(const std::stop_token& abandoned) {
  const std::stop_callback pass_on(abandoned, [this] { stop_.request_stop(); });
  CallOptions options = options_;
  options.stop = stop_.get_token();
  options.on_wait = [this](const absl::Status& reason) {
    const std::lock_guard lock(mutex_);
    reason_to_wait_ = reason;
  };
  Backoff backoff(policy_, options);
  backoff.BePatient();

  std::unique_lock lock(mutex_);
  while (!unplayed_.empty() && status_.ok()) {
    Part& part = *unplayed_.front();
    unplayed_.pop_front();
    v1::RunSimulationRequest request = request_;
    *request.mutable_part() = part.trials;
    if (!part.checkpoint.empty()) request.set_checkpoint(part.checkpoint);
    lock.unlock();
    const auto save = [&](const v1::RunSimulationResponse& snapshot) {
      const std::lock_guard saving(mutex_);
      reason_to_wait_ = absl::OkStatus();
      if (snapshot.checkpoint().empty()) return;
      part.checkpoint = snapshot.checkpoint();
      part.saved = snapshot.completed_trials();
    };
    const absl::Status status =
        FollowSimulation(connection_, request, save, backoff, options).status;
    lock.lock();
    // The servers may only be full, so a stream that finds none leaves its part to the others.
    if (absl::IsUnavailable(status) && open_streams_ > 1 && reason_to_wait_.ok()) {
      unplayed_.push_front(&part);
      break;
    }
    status_.Update(status);
  }
  const bool failed = !status_.ok();
  if (--open_streams_ == 0) all_closed_.notify_one();
  lock.unlock();
  if (failed) stop_.request_stop();
}

v1::RunSimulationResponse Round::Sum(bool with_checkpoint) const {
  v1::RunSimulationResponse sum = counts_;
  std::vector<std::string> checkpoints;
  if (with_checkpoint) checkpoints.push_back(request_.checkpoint());
  for (const Part& part : parts_) {
    sum.set_completed_trials(sum.completed_trials() + part.saved);
    if (with_checkpoint && part.saved > 0) checkpoints.push_back(part.checkpoint);
  }
  if (with_checkpoint) sum.set_checkpoint(wire::BundleCheckpoints(checkpoints));
  return sum;
}

}  // namespace oddswright
