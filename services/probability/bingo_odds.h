#pragma once

#include "absl/status/statusor.h"
#include "oddswright/v1/bingo_odds.pb.h"
#include "services/handler/call.h"

namespace oddswright::services {

absl::StatusOr<v1::CalculateBingoOddsResponse> CalculateBingoOdds(
    const v1::CalculateBingoOddsRequest& request, const CallContext& context);

}  // namespace oddswright::services
