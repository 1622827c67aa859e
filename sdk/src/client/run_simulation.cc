// Client::RunSimulation, and the partial results that its errors carry.

#include <chrono>
#include <utility>

#include "absl/strings/cord.h"
#include "oddswright/client.h"
#include "sdk/src/client/follow_simulation.h"
#include "sdk/src/client/spread_simulation.h"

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

absl::Status WithPartialResult(absl::Status status, const v1::RunSimulationResponse& partial) {
  status.SetPayload(kPartialResultPayload, absl::Cord(partial.SerializeAsString()));
  return status;
}

}  // namespace

absl::StatusOr<v1::RunSimulationResponse> Client::RunSimulation(
    const v1::RunSimulationRequest& request, const ProgressCallback& on_progress,
    const CallOptions& options) const {
  if (const int servers = CanSpread(request) ? connection_->SimulationServers() : 1; servers > 1) {
    SpreadRun run = SpreadSimulation(*connection_, request, servers, on_progress, policy_, options);
    if (run.checkpoints.empty()) return run.status;
    absl::StatusOr<v1::RunSimulationResponse> merged =
        run.status.ok() ? MergeSimulations(run.checkpoints, options) : run.status;
    run.status.Update(merged.status());
    if (!merged.ok()) merged = MergeBriefly(connection_, run.checkpoints);
    if (!merged.ok()) return run.status;
    *merged->mutable_timing() = run.timing;
    return run.status.ok() ? merged : WithPartialResult(run.status, *merged);
  }

  FollowedRun run = FollowSimulation(*connection_, request, on_progress, policy_, options);
  if (run.status.ok()) return std::move(run.latest);
  if (run.latest.checkpoint().empty()) return run.status;
  run.latest.set_stop_reason(v1::STOP_REASON_INCOMPLETE);
  v1::RunSimulationResponse partial =
      MergeBriefly(connection_, {run.latest.checkpoint()}).value_or(run.latest);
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
