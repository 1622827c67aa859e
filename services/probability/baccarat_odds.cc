#include "services/probability/baccarat_odds.h"

namespace oddswright::services {

absl::StatusOr<v1::CalculateBaccaratOddsResponse> CalculateBaccaratOdds(
    const v1::CalculateBaccaratOddsRequest& /*request*/, const CallContext& /*context*/) {
  return absl::UnimplementedError("not available");
}

absl::StatusOr<v1::CalculateRemovalEffectsResponse> CalculateRemovalEffects(
    const v1::CalculateRemovalEffectsRequest& /*request*/, const CallContext& /*context*/) {
  return absl::UnimplementedError("not available");
}

}  // namespace oddswright::services
