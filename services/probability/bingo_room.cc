#include "services/probability/bingo_room.h"

namespace oddswright::services {

std::unique_ptr<Session<v1::WatchBingoRoomRequest, v1::WatchBingoRoomResponse>> WatchBingoRoom(
    const CallContext& /*context*/) {
  return nullptr;
}

}  // namespace oddswright::services
