#include <optional>
#include <utility>
#include <vector>

#include "base/errors.h"
#include "base/status_macros.h"
#include "oddswright/v1/bingo_room.pb.h"
#include "services/convert/bingo.h"
#include "services/convert/bingo_room.h"
#include "services/handler/handlers.h"

namespace oddswright::services {
namespace {

using RoomRequest = v1::WatchBingoRoomRequest;
using RoomResponse = v1::WatchBingoRoomResponse;

absl::StatusOr<std::vector<bingo::Pattern>> StagesFromProto(const RoomRequest::Open& open,
                                                            const Limits& limits) {
  ASSIGN_OR_RETURN(const bingo::Format format, Within("format", FromProto(open.format())));
  RETURN_IF_ERROR(CheckLimit("stages", open.stages_size(), bingo::kMaxStages, "stages"));
  auto protos = open.stages();
  if (protos.empty()) protos.Add();
  std::vector<bingo::Pattern> stages;
  for (int i = 0; i < protos.size(); ++i) {
    ASSIGN_OR_RETURN(bingo::Pattern pattern,
                     Within(Element("stages", i), FromProto(protos[i], format, limits)));
    stages.push_back(std::move(pattern));
  }
  return stages;
}

class RoomSession final : public Session<RoomRequest, RoomResponse> {
 public:
  explicit RoomSession(CallContext context) : context_(std::move(context)) {}

  absl::StatusOr<RoomResponse> Apply(const RoomRequest& command) override {
    if (!room_ && !command.has_open()) {
      return InvalidField("open", "the room is not open; the first command must open it");
    }
    switch (command.command_case()) {
      case RoomRequest::kOpen:
        return Within("open", Open(command.open()));
      case RoomRequest::kAddCards:
        return Within("add_cards", AddCards(command.add_cards()));
      case RoomRequest::kView:
        return StateAfter(Within("view", SetView(command.view())));
      case RoomRequest::kCall:
        return StateAfter(Within("call", room_->Call(command.call())));
      case RoomRequest::kTakeBack:
        return StateAfter(Within("take_back", room_->TakeBack()));
      case RoomRequest::kClaim:
        return Claim(command.claim());
      default:
        break;
    }
    return InvalidField("command", "none is set; give add_cards, view, call, take_back or claim");
  }

  size_t HeldBytes() const override { return room_ ? room_->HeldBytes() + roster_.HeldBytes() : 0; }

 private:
  absl::StatusOr<RoomResponse> Open(const RoomRequest::Open& open) {
    if (room_) return InvalidField("", "the room is already open; a new game needs a new stream");
    ASSIGN_OR_RETURN(const auto stages, StagesFromProto(open, context_.limits));
    ASSIGN_OR_RETURN(room_, bingo::LiveRoom::Open(stages, context_.stop));
    RoomResponse response;
    RoomResponse::Opened& opened = *response.mutable_opened();
    *opened.mutable_format() = ToProto(room_->format());
    for (const bingo::Pattern& pattern : stages) *opened.add_stages() = ToProto(pattern);
    return response;
  }

  absl::StatusOr<RoomResponse> AddCards(const v1::BingoCards& proto) {
    ASSIGN_OR_RETURN(BingoCardSet set, FromProto(proto, room_->format(), context_.limits.cards,
                                                 std::ssize(room_->cards())));
    for (const bingo::Stage& stage : room_->stages()) {
      RETURN_IF_ERROR(CheckCardsCanPlay(set.cards, stage.pattern()));
    }
    RETURN_IF_ERROR(room_->CheckRoomFor(set.cards.size()));
    RETURN_IF_ERROR(roster_.Add(std::move(set.ids), std::move(set.owners)));
    RETURN_IF_ERROR(room_->AddCards(set.cards));
    RoomResponse response;
    response.mutable_cards_added()->set_room_cards(static_cast<int>(room_->cards().size()));
    response.mutable_cards_added()->set_digest(DigestOfCards(set.cards, room_->format()));
    return response;
  }

  absl::Status SetView(const v1::BingoRoomView& proto) {
    ASSIGN_OR_RETURN(view_, FromProto(proto, room_->format(), roster_));
    return absl::OkStatus();
  }

  absl::StatusOr<RoomResponse> StateAfter(const absl::Status& change) const {
    RETURN_IF_ERROR(change);
    RoomResponse response;
    *response.mutable_state() = StateToProto(*room_, roster_, view_);
    return response;
  }

  absl::StatusOr<RoomResponse> Claim(const std::string& id) const {
    ASSIGN_OR_RETURN(const int card, roster_.Find("claim", id));
    RoomResponse response;
    *response.mutable_claim() = ClaimToProto(*room_, roster_, card);
    return response;
  }

  CallContext context_;
  std::optional<bingo::LiveRoom> room_;
  BingoRoster roster_;
  BingoView view_;
};

}  // namespace

std::unique_ptr<Session<RoomRequest, RoomResponse>> WatchBingoRoom(const CallContext& context) {
  return std::make_unique<RoomSession>(context);
}

}  // namespace oddswright::services
