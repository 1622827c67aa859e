#pragma once

#include <memory>

#include "absl/status/statusor.h"
#include "oddswright/v1/bingo_cards.pb.h"
#include "services/handler/call.h"

namespace oddswright::services {

absl::StatusOr<std::unique_ptr<Source<v1::GenerateBingoCardsResponse>>> GenerateBingoCards(
    const v1::GenerateBingoCardsRequest& request, const CallContext& context);

}  // namespace oddswright::services
