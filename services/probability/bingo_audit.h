#pragma once

#include <memory>

#include "absl/status/statusor.h"
#include "oddswright/v1/bingo_cards.pb.h"
#include "services/handler/call.h"

namespace oddswright::services {

std::unique_ptr<Collector<v1::AuditBingoCardsRequest, v1::AuditBingoCardsResponse>> AuditBingoCards(
    const CallContext& context);

}  // namespace oddswright::services
