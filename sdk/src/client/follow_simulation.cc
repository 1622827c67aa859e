#include "sdk/src/client/follow_simulation.h"

#include <optional>
#include <string_view>
#include <utility>

#include "services/wire/checkpoint_bundle.h"

namespace oddswright {

FollowedRun FollowSimulation(Connection& connection, const v1::RunSimulationRequest& request,
                             const ProgressCallback& on_progress, Backoff backoff,
                             const CallOptions& options) {
  FollowedRun run;
  const auto take = [&](v1::RunSimulationResponse snapshot) {
    if (on_progress) on_progress(snapshot);
    if (snapshot.checkpoint().empty()) return absl::OkStatus();
    backoff.BePatient();
    if (snapshot.completed_trials() > run.latest.completed_trials()) backoff.Reset();
    run.latest = std::move(snapshot);
    return absl::OkStatus();
  };
  v1::RunSimulationRequest resumed = HowToPlay(request);
  const bool has_result = !request.validate_only() && !request.has_part();
  do {
    resumed.set_checkpoint(run.latest.checkpoint());
    run.status =
        connection.RunSimulation(resumed.checkpoint().empty() ? request : resumed, take, options);
    if (run.latest.result_case() != v1::RunSimulationResponse::RESULT_NOT_SET) {
      run.status = absl::OkStatus();  // Whatever befell the stream afterwards, the result is in.
    } else if (run.status.ok() && has_result) {
      run.status = absl::UnavailableError("the simulation's stream ended without a result");
    }
  } while (backoff.WaitToRetry(run.status));
  return run;
}

v1::RunSimulationRequest HowToPlay(const v1::RunSimulationRequest& request) {
  v1::RunSimulationRequest how;
  if (request.has_threads()) how.set_threads(request.threads());
  if (request.has_part()) *how.mutable_part() = request.part();
  how.set_validate_only(request.validate_only());
  return how;
}

absl::StatusOr<v1::RunSimulationResponse> MergeCheckpoints(
    Connection& connection, const std::vector<std::string>& checkpoints, Backoff backoff,
    const CallOptions& options) {
  constexpr size_t kPieceBytes = 1'000'000;
  std::vector<std::string_view> unbundled;
  for (const std::string& given : checkpoints) {
    for (const std::string_view checkpoint : wire::CheckpointsIn(given))
      unbundled.push_back(checkpoint);
  }
  absl::StatusOr<v1::MergeSimulationsResponse> merged = Retry(std::move(backoff), [&] {
    auto checkpoint = unbundled.begin();
    size_t sent = 0;
    const auto pieces = [&]() -> std::optional<v1::MergeSimulationsRequest> {
      if (checkpoint == unbundled.end()) return std::nullopt;
      v1::MergeSimulationsRequest piece;
      piece.set_checkpoint(std::string(checkpoint->substr(sent, kPieceBytes)));
      sent += kPieceBytes;
      piece.set_continued(sent < checkpoint->size());
      if (!piece.continued()) {
        ++checkpoint;
        sent = 0;
      }
      return piece;
    };
    return connection.MergeSimulations(pieces, options);
  });
  if (!merged.ok()) return merged.status();
  return std::move(*merged->mutable_simulation());
}

}  // namespace oddswright
