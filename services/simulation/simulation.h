#pragma once

#include <cstddef>
#include <vector>

#include "absl/status/statusor.h"
#include "core/simulation/runner.h"
#include "oddswright/v1/simulation.pb.h"
#include "services/handler/call.h"
#include "services/simulation/games.h"

namespace oddswright::services {

// A validated run, and how far it has got. A checkpoint is one of these, written down.
struct Simulation {
  // Every default written in; no threads and no checkpoint. It alone fixes the result.
  v1::RunSimulationRequest request;
  PreparedGame game;
  Progress progress;
  uint64_t trial_limit = 0;  // This server's, which is no part of the run.

  // The trials of the run, or of its shard.
  TrialRange AllTrials() const;

  // Those of them that this server plays. Only a run with a precision can have more.
  TrialRange Trials() const;

  // Those that it would play before it next tests its precision, or ends.
  std::vector<TrialRange> NextTrials() const;

  // The estimate that the precision target names, or else the first.
  Headline Target(const Tally& tally) const;

  // False if no precision was asked for.
  bool IsPreciseEnough(const Tally& tally) const;
};

// A run with no trials played. Threads and checkpoint are ignored.
absl::StatusOr<Simulation> NewSimulation(v1::RunSimulationRequest request,
                                         const CallContext& context);

// The same for a request from a checkpoint. With a precision its trials are only a cap, which is
// not refused for being above this server's limit.
absl::StatusOr<Simulation> StoredSimulation(v1::RunSimulationRequest request,
                                            const CallContext& context);

// The name of the first field in which two resolved requests differ, or "" if there is none.
std::string FirstDifference(const v1::RunSimulationRequest& a, const v1::RunSimulationRequest& b);

}  // namespace oddswright::services
