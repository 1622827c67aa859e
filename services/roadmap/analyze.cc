#include "services/roadmap/analyze.h"

namespace oddswright::services {

absl::StatusOr<v1::AnalyzeRoadmapResponse> AnalyzeRoadmap(
    const v1::AnalyzeRoadmapRequest& /*request*/, const CallContext& /*context*/) {
  return absl::UnimplementedError("not available");
}

}  // namespace oddswright::services
