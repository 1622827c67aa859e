#include <optional>
#include <utility>
#include <vector>

#include "base/errors.h"
#include "base/status_macros.h"
#include "core/roadmap/table.h"
#include "oddswright/v1/live_table.pb.h"
#include "services/convert/baccarat.h"
#include "services/convert/baccarat_bets.h"
#include "services/convert/roadmap.h"
#include "services/handler/handlers.h"
#include "services/roadmap/board_changes.h"
#include "services/roadmap/next_hand.h"
#include "services/roadmap/table_returns.h"

namespace oddswright::services {
namespace {

using Command = v1::WatchTableRequest;
using TableResponse = v1::WatchTableResponse;

// Everything that a new shoe replaces.
struct ShoeInPlay {
  Command::StartShoe settings;
  roadmap::PatternMinimums minimums;
  roadmap::OutcomeChances first_chances;
  roadmap::Table table;
  BoardChanges changes;
  NextHandPricer pricer;
  TableReturns returns;
};

absl::Status AddHand(const v1::HandRecord& proto, const Limits& limits, ShoeInPlay& shoe) {
  RETURN_IF_ERROR(
      CheckLimit("", shoe.table.hands().size() + 1, limits.road_hands, "hands in a shoe"));
  ASSIGN_OR_RETURN(roadmap::HandRecord record, FromProto(proto));
  ASSIGN_OR_RETURN(TableReturns::SettledHand settled, shoe.returns.Settle(proto, record));
  RETURN_IF_ERROR(shoe.table.Add(std::move(record)));
  shoe.returns.Add(std::move(settled));
  return absl::OkStatus();
}

absl::Status NoHandNamed() {
  return InvalidField("hand", "it is missing; give the hand's place in the shoe, from 0");
}

absl::Status CorrectHand(const Command::CorrectHand& command, ShoeInPlay& shoe) {
  if (!command.has_hand()) return NoHandNamed();
  ASSIGN_OR_RETURN(roadmap::HandRecord record, Within("record", FromProto(command.record())));
  ASSIGN_OR_RETURN(TableReturns::SettledHand settled,
                   Within("record", shoe.returns.Settle(command.record(), record)));
  RETURN_IF_ERROR(shoe.table.Correct(command.hand(), std::move(record)));
  shoe.returns.Correct(command.hand(), std::move(settled));
  return absl::OkStatus();
}

absl::Status VoidHand(const Command::VoidHand& command, ShoeInPlay& shoe) {
  if (!command.has_hand()) return NoHandNamed();
  RETURN_IF_ERROR(shoe.table.Void(command.hand(), command.discard_cards()));
  shoe.returns.Void(command.hand());
  return absl::OkStatus();
}

absl::Status DiscardCards(const Command::DiscardCards& command, roadmap::Table& table) {
  RETURN_IF_ERROR(CheckLimit("cards", command.cards_size(), table.unseen().size(), "cards"));
  std::vector<baccarat::Card> cards;
  for (const v1::PlayingCard& card : command.cards()) {
    ASSIGN_OR_RETURN(const baccarat::Card read,
                     Within(Element("cards", cards.size()), CardFromProto(card)));
    cards.push_back(read);
  }
  return table.Discard(cards);
}

absl::StatusOr<ShoeInPlay> StartShoe(const Command::StartShoe& command,
                                     const CallContext& context) {
  const Limits& limits = context.limits;
  ASSIGN_OR_RETURN(const roadmap::BoardStyle style, Within("style", FromProto(command.style())));
  ASSIGN_OR_RETURN(const roadmap::PatternMinimums minimums,
                   Within("pattern_minimums", FromProto(command.pattern_minimums())));
  ASSIGN_OR_RETURN(std::vector<baccarat::Bet> bets, BetsFromProto(command.bets(), limits));
  ASSIGN_OR_RETURN(const baccarat::Shoe shoe,
                   Within("shoe", ShoeFromProto(command.shoe(), limits)));
  if (shoe.size() < baccarat::kMaxHandCards) {
    return InvalidField("shoe", fmt::format("too few cards: {}; a hand needs at least {}",
                                            shoe.size(), baccarat::kMaxHandCards));
  }
  RETURN_IF_ERROR(CheckLimit("hands", command.hands_size(), limits.road_hands, "hands"));

  Command::StartShoe settings;
  *settings.mutable_style() = ToProto(style);
  *settings.mutable_pattern_minimums() = ToProto(minimums);
  *settings.mutable_shoe() = ToProto(shoe);
  for (const baccarat::Bet& bet : bets) *settings.add_bets() = ToProto(bet);
  ASSIGN_OR_RETURN(TableReturns returns, TableReturns::Create(command, bets, context, settings));
  ShoeInPlay started{std::move(settings),      minimums,
                     roadmap::ChancesIn(shoe), roadmap::Table(shoe),
                     BoardChanges(style),      NextHandPricer(std::move(bets)),
                     std::move(returns)};
  for (int i = 0; i < command.hands_size(); ++i) {
    RETURN_IF_ERROR(Within(Element("hands", i), AddHand(command.hands(i), limits, started)));
  }
  RETURN_IF_ERROR(started.pricer.Prepare(shoe.detail(), context.stop));
  return started;
}

class LiveTable final : public Session<Command, TableResponse> {
 public:
  explicit LiveTable(CallContext context) : context_(std::move(context)) {}

  bool StartsOnPurpose(const Command& command) const override { return command.has_start_shoe(); }

  absl::StatusOr<TableResponse> Apply(const Command& command) override {
    if (command.has_start_shoe()) {
      ASSIGN_OR_RETURN(shoe_, Within("start_shoe", StartShoe(command.start_shoe(), context_)));
      return Report();
    }
    if (!shoe_) {
      ASSIGN_OR_RETURN(shoe_, StartShoe({}, context_));
    }
    RETURN_IF_ERROR(Change(command, *shoe_));
    return Report();
  }

  size_t HeldBytes() const override {
    constexpr size_t kBytesPerHand = 250;  // Its record and cards, and a cell on each road.
    if (!shoe_) return 0;
    return shoe_->table.hands().size() * kBytesPerHand + shoe_->settings.SpaceUsedLong() +
           shoe_->pricer.HeldBytes() + shoe_->returns.HeldBytes();
  }

 private:
  absl::Status Change(const Command& command, ShoeInPlay& shoe) const {
    switch (command.command_case()) {
      case Command::kAddHand:
        return Within("add_hand", AddHand(command.add_hand(), context_.limits, shoe));
      case Command::kCorrectHand:
        return Within("correct_hand", CorrectHand(command.correct_hand(), shoe));
      case Command::kVoidHand:
        return Within("void_hand", VoidHand(command.void_hand(), shoe));
      case Command::kDiscardCards:
        return Within("discard_cards", DiscardCards(command.discard_cards(), shoe.table));
      default:
        return InvalidField("command",
                            "it is missing; give start_shoe, add_hand, correct_hand, void_hand or "
                            "discard_cards");
    }
  }

  absl::StatusOr<TableResponse> Report() {
    const roadmap::Table& table = shoe_->table;
    ShownShoe shown;
    for (const roadmap::HandRecord& hand : table.hands()) shown.Add(hand.winner, hand.marks);

    TableResponse response;
    shoe_->changes.Write(shown, response);
    if (response.snapshot()) *response.mutable_settings() = shoe_->settings;
    shoe_->returns.Write(response);

    std::vector<roadmap::Occurrence> running =
        roadmap::FindPatterns(roadmap::FindStreaks(shown.winners), shoe_->minimums);
    std::erase_if(running, [](const roadmap::Occurrence& found) { return !found.continuation; });
    RETURN_IF_ERROR(AppendPatterns(running,
                                   roadmap::FairShoeLike(shown.outcomes, shoe_->first_chances),
                                   context_.stop, *response.mutable_running_patterns()));

    if (table.HasAllCards() && table.unseen().size() >= baccarat::kMaxHandCards) {
      ASSIGN_OR_RETURN(*response.mutable_next_hand(),
                       shoe_->pricer.Price(table.unseen(), context_.stop));
    }
    return response;
  }

  CallContext context_;
  std::optional<ShoeInPlay> shoe_;
};

}  // namespace

std::unique_ptr<Session<v1::WatchTableRequest, v1::WatchTableResponse>> WatchTable(
    const CallContext& context) {
  return std::make_unique<LiveTable>(context);
}

}  // namespace oddswright::services
