#pragma once

#include <memory>

#include "absl/status/statusor.h"
#include "oddswright/v1/live_table.pb.h"
#include "services/handler/call.h"

namespace oddswright::services {

std::unique_ptr<Session<v1::WatchTableRequest, v1::WatchTableResponse>> WatchTable(
    const CallContext& context);

}  // namespace oddswright::services
