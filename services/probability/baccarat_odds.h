#pragma once

#include "absl/status/statusor.h"
#include "oddswright/v1/baccarat_odds.pb.h"
#include "services/handler/call.h"

namespace oddswright::services {

absl::StatusOr<v1::CalculateBaccaratOddsResponse> CalculateBaccaratOdds(
    const v1::CalculateBaccaratOddsRequest& request, const CallContext& context);

absl::StatusOr<v1::CalculateRemovalEffectsResponse> CalculateRemovalEffects(
    const v1::CalculateRemovalEffectsRequest& request, const CallContext& context);

}  // namespace oddswright::services
