#pragma once

#include <map>
#include <optional>
#include <stop_token>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "core/bingo/odds/lots.h"
#include "core/bingo/odds/room.h"
#include "core/bingo/odds/to_go.h"
#include "core/bingo/odds/win_counts.h"
#include "core/math/distribution.h"

namespace oddswright::bingo {

// One pattern's rooms of every size that HasExactRoom, which share their tables. It works each
// answer out once. Its functions fail only if they are stopped.
class RoomSeries {
 public:
  RoomSeries(WinCounts wins, bool single_tickets, std::stop_token stop);

  const Distribution& one_card() const { return one_card_; }

  // The chance that a room has been won by a call. It takes a small part of the work of Odds.
  absl::StatusOr<WinChance> WonBy(int call, int cards);

  // Without the room's last call, or any option.
  absl::StatusOr<RoomOdds> Odds(int cards);

  // As WaitingCards gives them. Not for tickets.
  absl::StatusOr<std::vector<double>> Waiting(int to_go, int cards);

  // Frees the tables, of up to 81 MB, and keeps the answers.
  void DropTables() { tables_ = {}; }

 private:
  struct Tables {
    std::optional<Lots> lots;
    std::map<int, WaitingCards> waiting;  // By their to-go.
  };

  absl::Status SizeLots(int cards);

  WinCounts wins_;
  Distribution one_card_;
  bool single_tickets_;
  std::stop_token stop_;
  Tables tables_;
  std::map<std::pair<int, int>, WinChance> won_by_;
  std::map<int, RoomOdds> odds_;
  std::map<std::pair<int, int>, std::vector<double>> waiting_;
};

}  // namespace oddswright::bingo
