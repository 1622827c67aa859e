#pragma once

#include <string>
#include <vector>

#include "oddswright/client.h"
#include "oddswright/v1/simulation.pb.h"

namespace oddswright {

// How a run ended.
struct FollowedRun {
  absl::Status status;
  v1::RunSimulationResponse latest;  // The last snapshot that had a checkpoint; empty if none had.
};

// Runs a simulation on one stream at a time, resuming it on another whenever a server is lost.
FollowedRun FollowSimulation(Connection& connection, const v1::RunSimulationRequest& request,
                             const ProgressCallback& on_progress, const RetryPolicy& policy,
                             const CallOptions& options);

}  // namespace oddswright
