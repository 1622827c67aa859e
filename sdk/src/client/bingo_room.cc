#include "oddswright/bingo_room.h"

#include <utility>

#include "base/status_macros.h"

namespace oddswright {

using Request = v1::WatchBingoRoomRequest;
using Response = v1::WatchBingoRoomResponse;

BingoRoom::BingoRoom(const Client& client, const CallOptions& options)
    : session_(client.WatchBingoRoom(options)) {}

absl::StatusOr<Response::Opened> BingoRoom::Open(const Request::Open& game) {
  Request command;
  *command.mutable_open() = game;
  ASSIGN_OR_RETURN(const Response response, session_.Send(std::move(command)));
  return response.opened();
}

absl::StatusOr<Response::CardsAdded> BingoRoom::AddCards(const v1::BingoCards& cards) {
  Request command;
  *command.mutable_add_cards() = cards;
  ASSIGN_OR_RETURN(const Response response, session_.Send(std::move(command)));
  return response.cards_added();
}

absl::StatusOr<v1::BingoRoomState> BingoRoom::SetView(const v1::BingoRoomView& view) {
  Request command;
  *command.mutable_view() = view;
  return StateAfter(std::move(command));
}

absl::StatusOr<v1::BingoRoomState> BingoRoom::SetSold(const std::string& ids_and_ranges) {
  Request command;
  command.set_sold(ids_and_ranges);
  return StateAfter(std::move(command));
}

absl::StatusOr<v1::BingoRoomState> BingoRoom::VoidCard(const std::string& card_id) {
  Request command;
  command.set_void_card(card_id);
  return StateAfter(std::move(command));
}

absl::StatusOr<v1::BingoRoomState> BingoRoom::RestoreCard(const std::string& card_id) {
  Request command;
  command.set_restore_card(card_id);
  return StateAfter(std::move(command));
}

absl::StatusOr<v1::BingoRoomState> BingoRoom::Call(int ball) {
  Request command;
  command.set_call(ball);
  return StateAfter(std::move(command));
}

absl::StatusOr<v1::BingoRoomState> BingoRoom::TakeBack() {
  Request command;
  command.mutable_take_back();
  return StateAfter(std::move(command));
}

absl::StatusOr<v1::BingoClaim> BingoRoom::Claim(const std::string& card_id) {
  Request command;
  command.set_claim(card_id);
  ASSIGN_OR_RETURN(const Response response, session_.Send(std::move(command), Effect::kNone));
  return response.claim();
}

absl::StatusOr<v1::BingoRoomState> BingoRoom::Accept(const std::string& card_id,
                                                     std::optional<int> prize) {
  Request command;
  command.mutable_accept()->set_card_id(card_id);
  if (prize) command.mutable_accept()->set_prize(*prize);
  return StateAfter(std::move(command));
}

absl::StatusOr<v1::BingoRoomState> BingoRoom::StateAfter(Request command) {
  ASSIGN_OR_RETURN(Response response, session_.Send(std::move(command)));
  return std::move(*response.mutable_state());
}

}  // namespace oddswright
