#include "services/probability/presets.h"

namespace oddswright::services {

absl::StatusOr<v1::ListPresetsResponse> ListPresets(const v1::ListPresetsRequest& /*request*/,
                                                    const CallContext& /*context*/) {
  return absl::UnimplementedError("not available");
}

}  // namespace oddswright::services
