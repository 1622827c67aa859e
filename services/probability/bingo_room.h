#pragma once

#include <memory>

#include "absl/status/statusor.h"
#include "oddswright/v1/bingo_room.pb.h"
#include "services/handler/call.h"

namespace oddswright::services {

std::unique_ptr<Session<v1::WatchBingoRoomRequest, v1::WatchBingoRoomResponse>> WatchBingoRoom(
    const CallContext& context);

}  // namespace oddswright::services
