// How a client spreads a run: it asks what is next, has servers play parts of that, and merges.

#pragma once

#include "absl/status/statusor.h"
#include "oddswright/v1/simulation.pb.h"
#include "services/simulation/simulation.h"

namespace oddswright::services {

void ListNextTrials(const Simulation& simulation, v1::RunSimulationResponse& response);

// Checks the part, and leaves `simulation` only what it has played of that.
absl::StatusOr<TrialRange> NarrowToPart(const v1::TrialRange& part, Simulation& simulation);

}  // namespace oddswright::services
