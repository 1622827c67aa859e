#pragma once

#include "absl/status/statusor.h"
#include "services/simulation/simulation.h"

namespace oddswright::services {

// The run of the request's checkpoint, if the request's other fields agree with it. They may ask
// for more trials or a finer precision, since a fresh run of that would pass through the
// checkpoint.
absl::StatusOr<Simulation> ResumeSimulation(const v1::RunSimulationRequest& request,
                                            const CallContext& context);

}  // namespace oddswright::services
