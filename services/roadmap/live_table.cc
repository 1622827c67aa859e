#include "services/roadmap/live_table.h"

namespace oddswright::services {

std::unique_ptr<Session<v1::WatchTableRequest, v1::WatchTableResponse>> WatchTable(
    const CallContext& /*context*/) {
  return nullptr;
}

}  // namespace oddswright::services
