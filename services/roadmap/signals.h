#pragma once

#include <memory>

#include "absl/status/statusor.h"
#include "oddswright/v1/history.pb.h"
#include "services/handler/call.h"

namespace oddswright::services {

std::unique_ptr<Collector<v1::EvaluateRoadSignalsRequest, v1::EvaluateRoadSignalsResponse>>
EvaluateRoadSignals(const CallContext& context);

}  // namespace oddswright::services
