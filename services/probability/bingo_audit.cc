#include "services/probability/bingo_audit.h"

namespace oddswright::services {

std::unique_ptr<Collector<v1::AuditBingoCardsRequest, v1::AuditBingoCardsResponse>> AuditBingoCards(
    const CallContext& /*context*/) {
  return nullptr;
}

}  // namespace oddswright::services
