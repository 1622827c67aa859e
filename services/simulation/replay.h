#pragma once

#include "absl/status/statusor.h"
#include "oddswright/v1/simulation.pb.h"
#include "services/handler/call.h"

namespace oddswright::services {

absl::StatusOr<v1::ReplayTrialResponse> ReplayTrial(const v1::ReplayTrialRequest& request,
                                                    const CallContext& context);

}  // namespace oddswright::services
