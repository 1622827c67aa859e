#pragma once

#include <memory>

#include "absl/status/statusor.h"
#include "oddswright/v1/history.pb.h"
#include "services/handler/call.h"

namespace oddswright::services {

std::unique_ptr<Collector<v1::AuditHistoryRequest, v1::AuditHistoryResponse>> AuditHistory(
    const CallContext& context);

}  // namespace oddswright::services
