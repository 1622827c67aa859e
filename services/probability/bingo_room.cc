#include <optional>
#include <utility>
#include <vector>

#include "base/errors.h"
#include "base/status_macros.h"
#include "oddswright/v1/bingo_room.pb.h"
#include "services/convert/bingo.h"
#include "services/convert/bingo_programme.h"
#include "services/convert/bingo_room.h"
#include "services/handler/handlers.h"

namespace oddswright::services {
namespace {

using RoomRequest = v1::WatchBingoRoomRequest;
using RoomResponse = v1::WatchBingoRoomResponse;

constexpr int kMaxStages = 8;

absl::StatusOr<bingo::Programme> ProgrammeOfRoom(const RoomRequest::Open& open,
                                                 const Limits& limits) {
  if (open.has_programme()) {
    if (open.has_format() || !open.stages().empty()) {
      return InvalidField(open.stages().empty() ? "format" : "stages",
                          "a programme has its own format and prizes; give one or the other");
    }
    return Within("programme", FromProto(open.programme(), limits));
  }
  ASSIGN_OR_RETURN(const bingo::Format format, Within("format", FromProto(open.format())));
  RETURN_IF_ERROR(CheckLimit("stages", open.stages_size(), kMaxStages, "stages"));
  auto protos = open.stages();
  if (protos.empty()) protos.Add();
  std::vector<bingo::Pattern> stages;
  for (int i = 0; i < protos.size(); ++i) {
    ASSIGN_OR_RETURN(bingo::Pattern pattern,
                     Within(Element("stages", i), FromProto(protos[i], format, limits)));
    stages.push_back(std::move(pattern));
  }
  return bingo::Programme::OfStages(stages);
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
      case RoomRequest::kAccept:
        return StateAfter(Within("accept", Accept(command.accept())));
      case RoomRequest::kSold:
        return StateAfter(Within("sold", SetSold(command.sold())));
      case RoomRequest::kVoidCard:
        return StateAfter(Within("void_card", Change(command.void_card(), &bingo::LiveRoom::Void)));
      case RoomRequest::kRestoreCard:
        return StateAfter(
            Within("restore_card", Change(command.restore_card(), &bingo::LiveRoom::Restore)));
      case RoomRequest::COMMAND_NOT_SET:
        break;
    }
    return InvalidField("command",
                        "none is set; give add_cards, view, call, take_back, claim, accept, sold, "
                        "void_card or restore_card");
  }

  size_t HeldBytes() const override { return room_ ? room_->HeldBytes() + roster_.HeldBytes() : 0; }

 private:
  absl::StatusOr<RoomResponse> Open(const RoomRequest::Open& open) {
    if (room_) return InvalidField("", "the room is already open; a new game needs a new stream");
    ASSIGN_OR_RETURN(bingo::Programme programme, ProgrammeOfRoom(open, context_.limits));
    const auto winning = open.play_on() ? bingo::Winning::kOnClaim : bingo::Winning::kOnCompletion;
    ASSIGN_OR_RETURN(room_, Within("programme", bingo::LiveRoom::Open(std::move(programme), winning,
                                                                      context_.stop)));
    RoomResponse response;
    *response.mutable_opened() = OpenedToProto(*room_);
    response.mutable_opened()->mutable_programme()->set_name(open.programme().name());
    return response;
  }

  absl::StatusOr<RoomResponse> AddCards(const v1::BingoCards& proto) {
    ASSIGN_OR_RETURN(
        const BingoCardSet set,
        FromProto(proto, room_->format(), context_.limits.cards, room_->cards().size()));
    for (const bingo::Pattern& pattern : room_->programme().patterns()) {
      RETURN_IF_ERROR(CheckCardsCanPlay(set.cards, pattern));
    }
    RETURN_IF_ERROR(room_->CheckRoomFor(set.cards.size()));
    RETURN_IF_ERROR(roster_.Add(set.ids, set.owners));
    RETURN_IF_ERROR(room_->AddCards(set.cards));
    RoomResponse response;
    response.mutable_cards_added()->set_room_cards(room_->cards().size());
    response.mutable_cards_added()->set_digest(DigestOfCards(set.cards, room_->format()));
    return response;
  }

  absl::Status SetView(const v1::BingoRoomView& proto) {
    ASSIGN_OR_RETURN(view_, FromProto(proto, room_->format(), roster_));
    return absl::OkStatus();
  }

  absl::Status Accept(const RoomRequest::Accept& claim) {
    ASSIGN_OR_RETURN(const int card, roster_.Find("card_id", claim.card_id()));
    return room_->Accept(card, claim.has_prize() ? std::optional(claim.prize()) : std::nullopt);
  }

  absl::Status SetSold(const std::string& list) {
    ASSIGN_OR_RETURN(std::vector<bool> sold, roster_.Select(list));
    return room_->SetSold(std::move(sold));
  }

  absl::Status Change(const std::string& id, absl::Status (bingo::LiveRoom::*change)(int)) {
    ASSIGN_OR_RETURN(const int card, roster_.Find("", id));
    return (*room_.*change)(card);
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
    RETURN_IF_ERROR(CheckNotStopped(context_.stop));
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
