// A live room as the messages of bingo_room.proto.

#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "absl/status/statusor.h"
#include "core/bingo/live/live_room.h"
#include "oddswright/v1/bingo_room.pb.h"

namespace oddswright::services {

// The ids and owners of a room's cards, which the core knows only by position.
class BingoRoster {
 public:
  // Adds all or, if an id is taken, none.
  absl::Status Add(std::vector<std::string> ids, std::vector<std::string> owners);

  // The card with this id, or else the only one whose id is the same number: "007" finds "7".
  absl::StatusOr<int> Find(std::string_view field, const std::string& id) const;
  const std::string& id(int card) const { return *ids_[card]; }
  const std::string& owner(int card) const { return owners_[card]; }

  size_t HeldBytes() const { return held_bytes_; }

 private:
  std::unordered_map<std::string, int> cards_;
  std::vector<const std::string*> ids_;  // The keys of cards_.
  std::vector<std::string> owners_;
  size_t held_bytes_ = 0;
};

struct BingoView {
  int leaders = 10;
  std::vector<int> named_cards;
  int nearest_shapes = 3;
  std::vector<int> within_calls = {1, 5, 10};
};

absl::StatusOr<BingoView> FromProto(const v1::BingoRoomView& proto, const bingo::Format& format,
                                    const BingoRoster& roster);

v1::BingoRoomState StateToProto(const bingo::LiveRoom& room, const BingoRoster& roster,
                                const BingoView& view);

v1::BingoClaim ClaimToProto(const bingo::LiveRoom& room, const BingoRoster& roster, int card);

}  // namespace oddswright::services
