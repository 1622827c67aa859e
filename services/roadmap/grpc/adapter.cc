#include "services/roadmap/grpc/adapter.h"

#include <memory>

#include "oddswright/v1/roadmap_service.grpc.pb.h"
#include "services/runtime/adapter.h"

namespace oddswright::services {
namespace {

// The roads of a real shoe take some tens of microseconds.
bool IsTrivial(const v1::AnalyzeRoadmapRequest& request) {
  constexpr size_t kShoeHands = 128;
  return request.results().size() + request.hands().size() <= kShoeHands &&
         !request.include_patterns() && !request.include_statistics();
}

using RoadmapBase = ODDSWRIGHT_ADAPTER_BASE(v1::RoadmapService, ODDSWRIGHT_ROADMAP_METHODS);

class RoadmapAdapter final : public RoadmapBase {
 public:
  using RoadmapBase::RoadmapBase;

  ODDSWRIGHT_ROADMAP_METHODS(ODDSWRIGHT_SERVE)
};

}  // namespace

runtime::HostedService HostRoadmapService(runtime::Runtime& runtime) {
  return {v1::RoadmapService::service_full_name(), std::make_shared<RoadmapAdapter>(runtime)};
}

}  // namespace oddswright::services
