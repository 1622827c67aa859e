// Client::RunSimulation and MergeSimulations, and the partial results that errors carry.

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

// The status of a run that failed, with what it had done.
absl::Status WithPartialResult(Connection& connection, FollowedRun run, CallOptions options) {
  if (run.latest.checkpoint().empty()) return run.status;
  run.latest.set_stop_reason(v1::STOP_REASON_INCOMPLETE);
  options.deadline = std::chrono::system_clock::now() + kPartialResultTime;
  options.stop = {};
  v1::RunSimulationResponse partial =
      MergeCheckpoints(connection, {run.latest.checkpoint()}, Backoff({.max_attempts = 3}, options),
                       options)
          .value_or(run.latest);
  // A shard that ended just as it was stopped merges into its whole run, which was not asked for.
  if (partial.has_shard() != run.latest.has_shard()) partial = run.latest;
  *partial.mutable_timing() = run.latest.timing();
  run.status.SetPayload(kPartialResultPayload, absl::Cord(partial.SerializeAsString()));
  return run.status;
}

}  // namespace

absl::StatusOr<v1::RunSimulationResponse> Client::RunSimulation(
    const v1::RunSimulationRequest& request, const ProgressCallback& on_progress,
    const CallOptions& options) const {
  // Sent whole, a bundle might pass the limit on one message, or reach a server of release 1.0.
  if (wire::CheckpointsIn(request.checkpoint()).front().size() < request.checkpoint().size()) {
    ASSIGN_OR_RETURN(const auto merged, MergeSimulations({request.checkpoint()}, options));
    v1::RunSimulationRequest resumed = request;
    resumed.set_checkpoint(merged.checkpoint());
    return RunSimulation(resumed, on_progress, options);
  }

  const bool whole = !request.has_shard() && !request.has_part() && !request.validate_only();
  const int servers = whole ? connection_->SimulationServers() : 1;
  FollowedRun run =
      servers > 1 ? SpreadSimulation(*connection_, request, servers, on_progress, policy_, options)
                  : FollowSimulation(*connection_, request, on_progress, Backoff(policy_, options),
                                     options);
  if (run.status.ok()) return std::move(run.latest);
  return WithPartialResult(*connection_, std::move(run), options);
}

absl::StatusOr<v1::RunSimulationResponse> Client::MergeSimulations(
    const std::vector<std::string>& checkpoints, const CallOptions& options) const {
  return MergeCheckpoints(*connection_, checkpoints, Backoff(policy_, options), options);
}

std::optional<v1::RunSimulationResponse> PartialResult(const absl::Status& status) {
  const auto payload = status.GetPayload(kPartialResultPayload);
  v1::RunSimulationResponse partial;
  if (!payload || !partial.ParseFromString(std::string(*payload))) return std::nullopt;
  return partial;
}

}  // namespace oddswright
