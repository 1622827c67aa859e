#pragma once

#include <string>
#include <vector>

#include "oddswright/client.h"
#include "oddswright/v1/simulation.pb.h"

namespace oddswright {

struct SpreadRun {
  absl::Status status;
  std::vector<std::string> checkpoints;  // Of the whole run, as far as it got; they merge.
  v1::RunSimulationResponse summary;     // Its counts and timing.
};

// Plays a run as shards, several at once. gRPC's load balancing decides which server gets each.
SpreadRun SpreadSimulation(Connection& connection, const v1::RunSimulationRequest& request,
                           int servers, const ProgressCallback& on_progress,
                           const RetryPolicy& policy, const CallOptions& options);

}  // namespace oddswright
