#include <algorithm>
#include <chrono>
#include <cmath>
#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"
#include "core/random/vector_target.h"
#include "oddswright/v1/simulation.pb.h"
#include "services/handler/handlers.h"
#include "services/simulation/checkpoint.h"
#include "services/simulation/host.h"
#include "services/simulation/parts.h"
#include "services/simulation/resume.h"
#include "services/simulation/snapshot.h"

namespace oddswright::services {
namespace {

using Clock = std::chrono::steady_clock;
using Sender = std::function<void(v1::RunSimulationResponse)>;

// Times snapshots, puts checkpoints on some, and counts the trials played.
class Reporter {
 public:
  Reporter(const Simulation& simulation, const SimulationHost& host, const RunPlan& plan,
           const Sender& send)
      : simulation_(simulation), host_(host), plan_(plan), send_(send) {}

  v1::RunSimulationResponse SnapshotOf(const Progress& progress) {
    v1::RunSimulationResponse snapshot = Snapshot(simulation_, progress);
    if (Clock::now() >= next_checkpoint_) {
      snapshot.set_checkpoint(WriteCheckpoint(simulation_, progress));
      const size_t mebibytes = snapshot.checkpoint().size() >> 20;
      next_checkpoint_ = Clock::now() + std::chrono::seconds(1 + mebibytes);
    }
    return snapshot;
  }

  void Send(v1::RunSimulationResponse snapshot, const Tally& tally) {
    const double seconds = std::chrono::duration<double>(Clock::now() - start_).count();
    const auto played = static_cast<double>(tally.trials() - trials_at_start_);
    v1::Timing& timing = *snapshot.mutable_timing();
    timing.set_elapsed_seconds(seconds);
    timing.set_threads(plan_.threads);
    timing.set_vector_target(CurrentVectorTarget());
    if (played > 0) {
      timing.set_trials_per_second(played / seconds);
      const bool ended = snapshot.stop_reason() != v1::STOP_REASON_UNSPECIFIED;
      timing.set_remaining_seconds(ended ? 0 : TrialsToGo(tally) / timing.trials_per_second());
    }
    const uint64_t counted = std::exchange(trials_counted_, tally.trials());
    if (host_.on_trials_played)
      host_.on_trials_played(simulation_.game.name, tally.trials() - counted);
    send_(std::move(snapshot));
  }

 private:
  double TrialsToGo(const Tally& tally) const {
    auto end = static_cast<double>(plan_.trials.size());
    if (plan_.precise_enough) {
      const double needed = TrialsFor(simulation_.request.precision().half_width(),
                                      simulation_.Target(tally).estimate, tally.trials());
      if (needed < end) {
        const uint64_t check =
            NextPrecisionCheck(std::max(static_cast<uint64_t>(needed), tally.trials()));
        end = std::min(end, static_cast<double>(check));
      }
    }
    return end - static_cast<double>(tally.trials());
  }

  const Simulation& simulation_;
  const SimulationHost& host_;
  const RunPlan& plan_;
  const Sender& send_;
  const Clock::time_point start_ = Clock::now();
  const uint64_t trials_at_start_ = simulation_.progress.tally.trials();
  uint64_t trials_counted_ = trials_at_start_;
  Clock::time_point next_checkpoint_ = start_;
};

}  // namespace

absl::Status RunSimulation(const v1::RunSimulationRequest& request, const CallContext& context,
                           const SimulationHost& host, const Sender& send) {
  const int wanted_threads = request.has_threads() ? request.threads() : host.default_threads;
  RETURN_IF_ERROR(CheckRange("threads", wanted_threads, 1, kMaxSimulationThreads));
  ASSIGN_OR_RETURN(Simulation simulation, request.checkpoint().empty()
                                              ? NewSimulation(request, context)
                                              : ResumeSimulation(request, context));
  RunPlan plan{.seed = simulation.request.seed(),
               .trials = simulation.Trials(),
               .threads = std::min(wanted_threads, host.workers.max_threads()),
               .owner = context.caller};
  if (request.has_part()) {
    ASSIGN_OR_RETURN(plan.trials, NarrowToPart(request.part(), simulation));
  } else if (simulation.request.has_precision()) {
    plan.precise_enough = [&](const Tally& tally) { return simulation.IsPreciseEnough(tally); };
  }
  Reporter reporter(simulation, host, plan, send);
  v1::RunSimulationResponse first = reporter.SnapshotOf(simulation.progress);
  if (request.validate_only()) ListNextTrials(simulation, first);
  reporter.Send(std::move(first), simulation.progress.tally);
  if (request.validate_only()) return absl::OkStatus();

  plan.on_progress = [&](const Progress& progress) {
    reporter.Send(reporter.SnapshotOf(progress), progress.tally);
  };
  bool stopped = RunTrials(simulation.game.study->experiment(), plan, host.workers,
                           simulation.progress, context.stop) == RunEnd::kStopped;
  v1::RunSimulationResponse last =
      stopped || request.has_part() ? LastSnapshot(simulation) : FullReport(simulation);
  if (!stopped && !request.has_part() && context.stop.stop_requested()) {
    stopped = true;  // The report may have given up on its exact odds.
    last.clear_result();
    last.set_stop_reason(v1::STOP_REASON_INCOMPLETE);
  }
  if (!request.has_part()) ListNextTrials(simulation, last);
  reporter.Send(std::move(last), simulation.progress.tally);
  return stopped ? CheckNotStopped(context.stop) : absl::OkStatus();
}

}  // namespace oddswright::services
