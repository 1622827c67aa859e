#pragma once

#include <optional>
#include <string>

#include "absl/status/statusor.h"
#include "oddswright/call.h"
#include "oddswright/client.h"
#include "oddswright/live_session.h"
#include "oddswright/v1/bingo_room.pb.h"

namespace oddswright {

// A game of bingo, followed ball by ball on the caller's own cards.
//
//   BingoRoom room(client);
//   room.Open(game);
//   room.AddCards(cards);
//   auto state = room.Call(17);
//
// A refused command is INVALID_ARGUMENT and leaves the room as it was. After a lost connection the
// room is played again on a new one, and each command still counts once. For one thread at a time.
class BingoRoom {
 public:
  // The options hold for the room's whole life.
  explicit BingoRoom(const Client& client, const CallOptions& options = {});

  // Once, first.
  absl::StatusOr<v1::WatchBingoRoomResponse::Opened> Open(
      const v1::WatchBingoRoomRequest::Open& game);

  // Before the first call. Adds all of the cards or none; keep each batch to a few thousand.
  absl::StatusOr<v1::WatchBingoRoomResponse::CardsAdded> AddCards(const v1::BingoCards& cards);

  // Chooses the cards that each state reports on.
  absl::StatusOr<v1::BingoRoomState> SetView(const v1::BingoRoomView& view);

  // Which cards play, such as "1-120, 200-260"; at first, all do. These three decide the prizes
  // again, from the first call.
  absl::StatusOr<v1::BingoRoomState> SetSold(const std::string& ids_and_ranges);
  absl::StatusOr<v1::BingoRoomState> VoidCard(const std::string& card_id);
  absl::StatusOr<v1::BingoRoomState> RestoreCard(const std::string& card_id);

  absl::StatusOr<v1::BingoRoomState> Call(int ball);

  // Undoes the latest call or accepted claim.
  absl::StatusOr<v1::BingoRoomState> TakeBack();

  // Whether a card has won or can claim, on which call, and how it is marked. It changes nothing.
  absl::StatusOr<v1::BingoClaim> Claim(const std::string& card_id);

  // In a game that plays on, awards the card all that it can claim, or the prize of this index.
  absl::StatusOr<v1::BingoRoomState> Accept(const std::string& card_id,
                                            std::optional<int> prize = {});

 private:
  absl::StatusOr<v1::BingoRoomState> StateAfter(v1::WatchBingoRoomRequest command);

  LiveSession<v1::WatchBingoRoomRequest, v1::WatchBingoRoomResponse> session_;
};

}  // namespace oddswright
