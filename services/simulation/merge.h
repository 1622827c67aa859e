#pragma once

#include <memory>

#include "oddswright/v1/simulation.pb.h"
#include "services/handler/call.h"

namespace oddswright::services {

// Errors name a checkpoint by its place in the stream, as "checkpoints[2]".
std::unique_ptr<Collector<v1::MergeSimulationsRequest, v1::MergeSimulationsResponse>>
MergeSimulations(const CallContext& context);

}  // namespace oddswright::services
