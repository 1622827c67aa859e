#pragma once

#include "absl/status/statusor.h"
#include "oddswright/v1/presets.pb.h"
#include "services/handler/call.h"

namespace oddswright::services {

absl::StatusOr<v1::ListPresetsResponse> ListPresets(const v1::ListPresetsRequest& request,
                                                    const CallContext& context);

}  // namespace oddswright::services
