#include "sdk/src/client/spread_simulation.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <limits>
#include <stop_token>
#include <utility>

#include "sdk/src/client/round.h"

namespace oddswright {
namespace {

using Snapshot = v1::RunSimulationResponse;

class Spreader {
 public:
  Spreader(Connection& connection, const ProgressCallback& on_progress, const RetryPolicy& policy,
           const CallOptions& options)
      : connection_(connection),
        on_progress_(on_progress),
        policy_(policy),
        options_(options),
        backoff_(policy, options) {}

  FollowedRun Play(const v1::RunSimulationRequest& request, int servers) {
    Plan(request);
    if (!run_.status.ok()) return run_;
    backoff_.BePatient();
    how_ = HowToPlay(request);
    trials_at_start_ = run_.latest.completed_trials();
    if (run_.latest.has_shard()) run_.latest.clear_next_trials();
    if (HasRound() && run_.latest.has_precision()) PlayShortRoundsAlone();
    while (HasRound()) PlayRound(servers);
    // What is left is a shard, a run that needs only its report, or one on servers of release 1.0.
    const bool finished = run_.latest.result_case() != Snapshot::RESULT_NOT_SET &&
                          run_.latest.stop_reason() != v1::STOP_REASON_INCOMPLETE;
    if (run_.status.ok() && !finished) Follow(Resumed(), on_progress_, options_);
    Time(run_.latest);
    return run_;
  }

 private:
  bool HasRound() const { return run_.status.ok() && !run_.latest.next_trials().empty(); }

  double Seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  }

  v1::RunSimulationRequest Resumed() const {
    v1::RunSimulationRequest request = how_;
    request.set_checkpoint(run_.latest.checkpoint());
    return request;
  }

  void Follow(const v1::RunSimulationRequest& request, const ProgressCallback& on_progress,
              const CallOptions& options) {
    FollowedRun followed = FollowSimulation(connection_, request, on_progress, backoff_, options);
    run_.status = followed.status;
    if (!followed.latest.checkpoint().empty()) run_.latest = std::move(followed.latest);
  }

  void Plan(v1::RunSimulationRequest request) {
    request.set_validate_only(true);
    Follow(request, nullptr, options_);
  }

  // A round adds a quarter to the trials, and each of its calls prepares the game again. So one
  // server plays until a round would take ten times as long as the planning did.
  void PlayShortRoundsAlone() {
    const double enough_seconds = std::max(1.0, 40 * Seconds());
    std::stop_source stop;
    const std::stop_callback pass_on(options_.stop, [&] { stop.request_stop(); });
    CallOptions options = options_;
    options.stop = stop.get_token();
    const auto watch = [&](const Snapshot& snapshot) {
      if (on_progress_) on_progress_(snapshot);
      const v1::Timing& timing = snapshot.timing();
      trials_needed_ = static_cast<double>(snapshot.completed_trials()) +
                       timing.remaining_seconds() * timing.trials_per_second();
      if (!snapshot.checkpoint().empty() && Seconds() > enough_seconds) stop.request_stop();
    };
    Follow(Resumed(), watch, options);
    if (absl::IsCancelled(run_.status) && !options_.stop.stop_requested()) Plan(Resumed());
  }

  void PlayRound(int servers) {
    const auto report = [&](Snapshot snapshot) {
      Time(snapshot);
      if (on_progress_) on_progress_(snapshot);
    };
    run_ = Round(connection_, Resumed(), run_.latest, servers, policy_, options_).Play(report);
    if (!run_.status.ok()) return;
    absl::StatusOr<Snapshot> merged =
        MergeCheckpoints(connection_, {run_.latest.checkpoint()}, backoff_, options_);
    run_.status = merged.status();
    if (!merged.ok()) return;
    run_.latest = *std::move(merged);
    if (run_.latest.has_precision() && !run_.latest.precision_costs().empty()) {
      const v1::PrecisionCost& cost = run_.latest.precision_costs(0);
      trials_needed_ =
          cost.trials() * std::pow(cost.half_width() / run_.latest.precision().half_width(), 2);
    }
  }

  void Time(Snapshot& snapshot) const {
    v1::Timing& timing = *snapshot.mutable_timing();
    timing.Clear();
    timing.set_elapsed_seconds(Seconds());
    const auto completed = static_cast<double>(snapshot.completed_trials());
    const double rate = (completed - static_cast<double>(trials_at_start_)) / Seconds();
    if (rate <= 0) return;
    timing.set_trials_per_second(rate);
    const double last = std::min(static_cast<double>(snapshot.planned_trials()), trials_needed_);
    timing.set_remaining_seconds(std::max(0.0, last - completed) / rate);
  }

  Connection& connection_;
  const ProgressCallback& on_progress_;
  const RetryPolicy& policy_;
  const CallOptions& options_;
  Backoff backoff_;  // Each call takes a copy.
  const std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  uint64_t trials_at_start_ = 0;
  double trials_needed_ = std::numeric_limits<double>::infinity();  // For a precision.
  v1::RunSimulationRequest how_;
  FollowedRun run_;
};

}  // namespace

FollowedRun SpreadSimulation(Connection& connection, const v1::RunSimulationRequest& request,
                             int servers, const ProgressCallback& on_progress,
                             const RetryPolicy& policy, const CallOptions& options) {
  return Spreader(connection, on_progress, policy, options).Play(request, servers);
}

}  // namespace oddswright
