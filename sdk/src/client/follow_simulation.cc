#include "sdk/src/client/follow_simulation.h"

#include <utility>

namespace oddswright {

FollowedRun FollowSimulation(Connection& connection, const v1::RunSimulationRequest& request,
                             const ProgressCallback& on_progress, const RetryPolicy& policy,
                             const CallOptions& options) {
  FollowedRun run;
  Backoff backoff(policy, options);
  const auto take = [&](v1::RunSimulationResponse snapshot) {
    if (on_progress) on_progress(snapshot);
    if (snapshot.checkpoint().empty()) return absl::OkStatus();
    if (snapshot.completed_trials() > run.latest.completed_trials()) backoff.Reset();
    run.latest = std::move(snapshot);
    return absl::OkStatus();
  };
  v1::RunSimulationRequest resumed;
  if (request.has_threads()) resumed.set_threads(request.threads());
  resumed.set_validate_only(request.validate_only());
  do {
    resumed.set_checkpoint(run.latest.checkpoint());
    run.status =
        connection.RunSimulation(resumed.checkpoint().empty() ? request : resumed, take, options);
    if (run.latest.result_case() != v1::RunSimulationResponse::RESULT_NOT_SET) {
      run.status = absl::OkStatus();  // Whatever befell the stream afterwards, the result is in.
    } else if (run.status.ok() && !request.validate_only()) {
      run.status = absl::UnavailableError("the simulation's stream ended without a result");
    }
  } while (backoff.WaitToRetry(run.status));
  return run;
}

}  // namespace oddswright
