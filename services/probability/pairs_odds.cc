#include "services/probability/pairs_odds.h"

namespace oddswright::services {

absl::StatusOr<v1::CalculatePairsOddsResponse> CalculatePairsOdds(
    const v1::CalculatePairsOddsRequest& /*request*/, const CallContext& /*context*/) {
  return absl::UnimplementedError("not available");
}

}  // namespace oddswright::services
