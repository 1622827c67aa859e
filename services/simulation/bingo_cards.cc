#include "services/simulation/bingo_cards.h"

namespace oddswright::services {

absl::StatusOr<std::unique_ptr<Source<v1::GenerateBingoCardsResponse>>> GenerateBingoCards(
    const v1::GenerateBingoCardsRequest& /*request*/, const CallContext& /*context*/) {
  return absl::UnimplementedError("not available");
}

}  // namespace oddswright::services
