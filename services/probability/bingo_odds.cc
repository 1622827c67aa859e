#include "services/probability/bingo_odds.h"

namespace oddswright::services {

absl::StatusOr<v1::CalculateBingoOddsResponse> CalculateBingoOdds(
    const v1::CalculateBingoOddsRequest& /*request*/, const CallContext& /*context*/) {
  return absl::UnimplementedError("not available");
}

}  // namespace oddswright::services
