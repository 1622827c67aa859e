#pragma once

#include "absl/status/statusor.h"
#include "oddswright/v1/roadmap.pb.h"
#include "services/handler/call.h"

namespace oddswright::services {

absl::StatusOr<v1::AnalyzeRoadmapResponse> AnalyzeRoadmap(const v1::AnalyzeRoadmapRequest& request,
                                                          const CallContext& context);

}  // namespace oddswright::services
