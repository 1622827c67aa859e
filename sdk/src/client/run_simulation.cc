// Client::RunSimulation, and the partial results that its errors carry.

#include <chrono>
#include <utility>

#include "absl/strings/cord.h"
#include "base/status_macros.h"
#include "oddswright/client.h"
#include "sdk/src/client/follow_simulation.h"
#include "sdk/src/client/spread_simulation.h"
#include "services/wire/checkpoint_bundle.h"

namespace oddswright {
namespace {

constexpr char kPartialResultPayload[] = "type.googleapis.com/oddswright.v1.RunSimulationResponse";

// How long a call that has already failed may go on, to say what it had done.
constexpr auto kPartialResultTime = std::chrono::seconds(5);

bool CanSpread(const v1::RunSimulationRequest& request) {
  return !request.has_shard() && !request.has_precision() && request.checkpoint().empty() &&
         !request.validate_only();
}

absl::StatusOr<v1::RunSimulationResponse> MergeBriefly(
    std::shared_ptr<Connection> connection, const std::vector<std::string>& checkpoints) {
  return Client(std::move(connection), {.max_attempts = 3})
      .MergeSimulations(checkpoints,
                        {.deadline = std::chrono::system_clock::now() + kPartialResultTime});
}

v1::RunSimulationResponse Unmerged(const SpreadRun& run) {
  v1::RunSimulationResponse partial = run.summary;
  partial.set_stop_reason(v1::STOP_REASON_INCOMPLETE);
  partial.set_checkpoint(run.checkpoints.size() == 1 ? run.checkpoints[0]
                                                     : wire::BundleCheckpoints(run.checkpoints));
  return partial;
}

absl::Status WithPartialResult(absl::Status status, const v1::RunSimulationResponse& partial) {
  status.SetPayload(kPartialResultPayload, absl::Cord(partial.SerializeAsString()));
  return status;
}

}  // namespace

absl::StatusOr<v1::RunSimulationResponse> Client::RunSimulation(
    const v1::RunSimulationRequest& request, const ProgressCallback& on_progress,
    const CallOptions& options) const {
  // Sent whole, a bundle might pass the limit on one message, or reach a server of release 1.0.
  if (wire::CheckpointsIn(request.checkpoint()).size() > 1) {
    ASSIGN_OR_RETURN(const auto merged, MergeSimulations({request.checkpoint()}, options));
    v1::RunSimulationRequest resumed = request;
    resumed.set_checkpoint(merged.checkpoint());
    return RunSimulation(resumed, on_progress, options);
  }

  if (const int servers = CanSpread(request) ? connection_->SimulationServers() : 1; servers > 1) {
    SpreadRun run = SpreadSimulation(*connection_, request, servers, on_progress, policy_, options);
    if (run.checkpoints.empty()) return run.status;
    absl::StatusOr<v1::RunSimulationResponse> merged =
        run.status.ok() ? MergeSimulations(run.checkpoints, options) : run.status;
    run.status.Update(merged.status());
    if (!merged.ok()) merged = MergeBriefly(connection_, run.checkpoints);
    if (!merged.ok()) merged = Unmerged(run);
    *merged->mutable_timing() = run.summary.timing();
    return run.status.ok() ? merged : WithPartialResult(run.status, *merged);
  }

  FollowedRun run = FollowSimulation(*connection_, request, on_progress, policy_, options);
  if (run.status.ok()) return std::move(run.latest);
  if (run.latest.checkpoint().empty()) return run.status;
  run.latest.set_stop_reason(v1::STOP_REASON_INCOMPLETE);
  v1::RunSimulationResponse partial =
      MergeBriefly(connection_, {run.latest.checkpoint()}).value_or(run.latest);
  // A shard that ended just as it was stopped merges into its whole run, which was not asked for.
  if (partial.has_shard() != run.latest.has_shard()) partial = run.latest;
  *partial.mutable_timing() = run.latest.timing();
  return WithPartialResult(run.status, partial);
}

std::optional<v1::RunSimulationResponse> PartialResult(const absl::Status& status) {
  const auto payload = status.GetPayload(kPartialResultPayload);
  v1::RunSimulationResponse partial;
  if (!payload || !partial.ParseFromString(std::string(*payload))) return std::nullopt;
  return partial;
}

}  // namespace oddswright
