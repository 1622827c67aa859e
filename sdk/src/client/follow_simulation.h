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
                             const ProgressCallback& on_progress, Backoff backoff,
                             const CallOptions& options);

// The fields of a request that its checkpoints do not hold.
v1::RunSimulationRequest HowToPlay(const v1::RunSimulationRequest& request);

// Sends the checkpoints in pieces, so that neither one nor a bundle is too large for a message.
absl::StatusOr<v1::RunSimulationResponse> MergeCheckpoints(
    Connection& connection, const std::vector<std::string>& checkpoints, Backoff backoff,
    const CallOptions& options);

}  // namespace oddswright
