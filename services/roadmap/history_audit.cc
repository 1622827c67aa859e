#include "services/roadmap/history_audit.h"

namespace oddswright::services {

std::unique_ptr<Collector<v1::AuditHistoryRequest, v1::AuditHistoryResponse>> AuditHistory(
    const CallContext& /*context*/) {
  return nullptr;
}

}  // namespace oddswright::services
