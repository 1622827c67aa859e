#pragma once

#include "oddswright/client.h"
#include "oddswright/v1/simulation.pb.h"
#include "sdk/src/client/follow_simulation.h"

namespace oddswright {

// Plays a run in rounds, each as far as its next test of precision or its end. A round is cut into
// parts, which are played several at once and merged. A run that cannot be spread is followed.
FollowedRun SpreadSimulation(Connection& connection, const v1::RunSimulationRequest& request,
                             int servers, const ProgressCallback& on_progress,
                             const RetryPolicy& policy, const CallOptions& options);

}  // namespace oddswright
