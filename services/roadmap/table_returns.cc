#include "services/roadmap/table_returns.h"

#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "services/convert/baccarat.h"
#include "services/convert/history.h"
#include "services/convert/running_return.h"

namespace oddswright::services {
namespace {

// Without cards, a pair that is not marked may just not have been recorded.
roadmap::LoggedHand AsLogged(const roadmap::HandRecord& record, size_t player_cards) {
  roadmap::LoggedHand hand{.winner = record.winner};
  for (size_t i = 0; i < record.cards.size(); ++i) {
    (i < player_cards ? hand.player.cards[i] : hand.banker.cards[i - player_cards]) =
        record.cards[i];
  }
  if (record.cards.empty()) return hand;
  hand.player.pair_mark = record.marks.player_pair;
  hand.banker.pair_mark = record.marks.banker_pair;
  hand.player.total = hand.player.CardTotal();
  hand.banker.total = hand.banker.CardTotal();
  return hand;
}

}  // namespace

absl::StatusOr<TableReturns> TableReturns::Create(const v1::WatchTableRequest::StartShoe& command,
                                                  const std::vector<baccarat::Bet>& bets,
                                                  const CallContext& context,
                                                  v1::WatchTableRequest::StartShoe& echo) {
  TableReturns returns;
  if (!command.has_watch_returns()) return returns;
  v1::WatchTableRequest::ReturnWatch& watch = *echo.mutable_watch_returns() =
      command.watch_returns();
  if (!watch.has_significance()) watch.set_significance(kDefaultSignificance);
  RETURN_IF_ERROR(Within("watch_returns", CheckSignificance(watch.significance())));
  if (!watch.has_decks()) {
    if (!command.shoe().counts().empty()) {
      return InvalidField("watch_returns.decks", "it is missing, and the shoe is given as counts");
    }
    watch.set_decks(command.shoe().has_decks() ? command.shoe().decks() : baccarat::kDefaultDecks);
  }
  ASSIGN_OR_RETURN(const baccarat::Shoe fresh,
                   Within("watch_returns", ShoeFromDecks(watch.decks(), context.limits)));
  ASSIGN_OR_RETURN(returns.watches_,
                   roadmap::ReturnWatch::ForEach(bets, fresh, watch.significance(), context.stop));
  RETURN_IF_ERROR(Within("watch_returns", returns.Start(watch)));
  return returns;
}

absl::Status TableReturns::Start(const v1::WatchTableRequest::ReturnWatch& watch) {
  real_stakes_ = watch.real_stakes();
  earlier_.resize(watches_.size());
  if (!watch.earlier().empty() && watch.earlier_size() != std::ssize(watches_)) {
    return InvalidField("earlier",
                        fmt::format("there are {} for {} bets; give one for each, or none",
                                    watch.earlier_size(), watches_.size()));
  }
  for (int i = 0; i < watch.earlier_size(); ++i) {
    ASSIGN_OR_RETURN(earlier_[i],
                     Within(Element("earlier", i),
                            RunningReturnFromProto(watch.earlier(i), watches_[i], real_stakes_)));
  }
  running_ = earlier_;
  return absl::OkStatus();
}

absl::Status TableReturns::Place(const v1::HandRecord::Wager& proto,
                                 std::vector<roadmap::Wager>& wagers) const {
  ASSIGN_OR_RETURN(const size_t bet, FindWatch(watches_, proto.bet()));
  if (wagers[bet].stake > 0 || wagers[bet].payout) {
    return InvalidField("bet", Quoted(proto.bet()) + " is given twice; add up its wagers");
  }
  RETURN_IF_ERROR(roadmap::CheckMoney("stake", proto.stake()));
  wagers[bet].stake = proto.stake();
  if (proto.has_payout()) wagers[bet].payout = proto.payout();
  return roadmap::CheckMoney("payout", proto.payout());
}

absl::StatusOr<TableReturns::SettledHand> TableReturns::Settle(
    const v1::HandRecord& proto, const roadmap::HandRecord& record) const {
  if (!real_stakes_ && !proto.wagers().empty()) {
    return InvalidField("wagers", "the shoe was started without watch_returns.real_stakes");
  }
  std::vector<roadmap::Wager> wagers(watches_.size(), {.stake = real_stakes_ ? 0.0 : 1.0});
  for (int i = 0; i < proto.wagers_size(); ++i) {
    RETURN_IF_ERROR(Within(Element("wagers", i), Place(proto.wagers(i), wagers)));
  }
  const roadmap::LoggedHand hand = AsLogged(record, proto.cards().player_size());
  SettledHand settled(watches_.size());
  for (size_t i = 0; i < watches_.size(); ++i) {
    ASSIGN_OR_RETURN(settled[i], Within("cards", watches_[i].Settle(hand, wagers[i])));
  }
  return settled;
}

void TableReturns::Add(SettledHand settled) { Follow(hands_.emplace_back(std::move(settled))); }

void TableReturns::Correct(int hand, SettledHand settled) {
  hands_[hand] = std::move(settled);
  FollowAgain();
}

void TableReturns::Void(int hand) {
  hands_.erase(hands_.begin() + hand);
  FollowAgain();
}

void TableReturns::Follow(const SettledHand& settled) {
  for (size_t i = 0; i < watches_.size(); ++i) watches_[i].Add(settled[i], running_[i]);
}

void TableReturns::FollowAgain() {
  running_ = earlier_;
  for (const SettledHand& settled : hands_) Follow(settled);
}

void TableReturns::Write(v1::WatchTableResponse& response) const {
  for (size_t i = 0; i < watches_.size(); ++i) {
    *response.add_running_returns() = ToProto(watches_[i], running_[i], real_stakes_);
  }
}

size_t TableReturns::HeldBytes() const {
  constexpr size_t kBytesPerWatch = 40'000;  // Its tables of lines.
  return watches_.size() * (kBytesPerWatch + hands_.size() * sizeof(roadmap::SettledWager));
}

}  // namespace oddswright::services
