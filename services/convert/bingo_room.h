// A live room as the messages of bingo_room.proto.

#pragma once

#include <vector>

#include "absl/status/statusor.h"
#include "core/bingo/live/live_room.h"
#include "oddswright/v1/bingo_room.pb.h"
#include "services/convert/bingo_roster.h"

namespace oddswright::services {

struct BingoView {
  int leaders = 10;
  std::vector<int> named_cards;
  int nearest_shapes = 3;
  std::vector<int> within_calls = {1, 5, 10};
};

absl::StatusOr<BingoView> FromProto(const v1::BingoRoomView& proto, const bingo::Format& format,
                                    const BingoRoster& roster);

v1::WatchBingoRoomResponse::Opened OpenedToProto(const bingo::LiveRoom& room);

v1::BingoRoomState StateToProto(const bingo::LiveRoom& room, const BingoRoster& roster,
                                const BingoView& view);

v1::BingoClaim ClaimToProto(const bingo::LiveRoom& room, const BingoRoster& roster, int card);

}  // namespace oddswright::services
