#include "services/roadmap/signals.h"

namespace oddswright::services {

std::unique_ptr<Collector<v1::EvaluateRoadSignalsRequest, v1::EvaluateRoadSignalsResponse>>
EvaluateRoadSignals(const CallContext& /*context*/) {
  return nullptr;
}

}  // namespace oddswright::services
