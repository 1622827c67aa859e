#include "core/bingo/odds/room_series.h"

#include "base/errors.h"
#include "base/status_macros.h"
#include "core/bingo/odds/one_card.h"
#include "core/bingo/odds/room_sums.h"

namespace oddswright::bingo {

RoomSeries::RoomSeries(WinCounts wins, bool single_tickets, std::stop_token stop)
    : wins_(std::move(wins)),
      one_card_(OneCardCalls(wins_)),
      single_tickets_(single_tickets),
      stop_(std::move(stop)) {}

absl::StatusOr<WinChance> RoomSeries::WonBy(int call, int cards) {
  if (call < one_card_.Min()) return kNotWon;
  if (call >= one_card_.Max()) return kWon;
  if (cards == 1) {
    return WinChance{NearestDouble(one_card_.AtMost(call)),
                     NearestDouble(one_card_.AtLeast(call + 1))};
  }
  if (const auto known = won_by_.find({call, cards}); known != won_by_.end()) return known->second;
  RETURN_IF_ERROR(CheckNotStopped(stop_));
  RETURN_IF_ERROR(SizeLots(cards));
  return won_by_[{call, cards}] = SumWonBy(*tables_.lots, call);
}

absl::StatusOr<RoomOdds> RoomSeries::Odds(int cards) {
  if (cards == 1) return RoomOfOneCard(one_card_);
  if (const auto known = odds_.find(cards); known != odds_.end()) return known->second;
  RETURN_IF_ERROR(SizeLots(cards));
  ASSIGN_OR_RETURN(RoomOdds odds, SumRoom(*tables_.lots, {}, stop_));
  return odds_[cards] = std::move(odds);
}

absl::StatusOr<std::vector<double>> RoomSeries::Waiting(int to_go, int cards) {
  if (const auto known = waiting_.find({to_go, cards}); known != waiting_.end()) {
    return known->second;
  }
  if (!tables_.waiting.contains(to_go)) {
    ASSIGN_OR_RETURN(WaitingCards table, WaitingCards::Of(wins_.pattern(), to_go, stop_));
    tables_.waiting.emplace(to_go, std::move(table));
  }
  ASSIGN_OR_RETURN(std::vector<double> by_call, tables_.waiting.at(to_go).ByCall(cards, stop_));
  return waiting_[{to_go, cards}] = std::move(by_call);
}

absl::Status RoomSeries::SizeLots(int cards) {
  if (tables_.lots) return Resize(*tables_.lots, cards, stop_);
  ASSIGN_OR_RETURN(tables_.lots, LotsOf(wins_, cards, single_tickets_, stop_));
  return absl::OkStatus();
}

}  // namespace oddswright::bingo
