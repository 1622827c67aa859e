#pragma once

#include "absl/status/statusor.h"
#include "oddswright/v1/pairs_odds.pb.h"
#include "services/handler/call.h"

namespace oddswright::services {

absl::StatusOr<v1::CalculatePairsOddsResponse> CalculatePairsOdds(
    const v1::CalculatePairsOddsRequest& request, const CallContext& context);

}  // namespace oddswright::services
