#pragma once

#include <cstddef>
#include <vector>

#include "absl/status/statusor.h"
#include "core/roadmap/hand_record.h"
#include "core/roadmap/return_watch.h"
#include "oddswright/v1/live_table.pb.h"
#include "services/handler/call.h"

namespace oddswright::services {

// The running returns of a live table's bets: those of earlier shoes, and this one's hands.
class TableReturns {
 public:
  using SettledHand = std::vector<roadmap::SettledWager>;  // By bet.

  // Follows nothing unless the command has a watch, which it copies into `echo` with its defaults.
  // Errors give paths within the command.
  static absl::StatusOr<TableReturns> Create(const v1::WatchTableRequest::StartShoe& command,
                                             const std::vector<baccarat::Bet>& bets,
                                             const CallContext& context,
                                             v1::WatchTableRequest::StartShoe& echo);

  // `record` was read from `proto`, within which errors give paths.
  absl::StatusOr<SettledHand> Settle(const v1::HandRecord& proto,
                                     const roadmap::HandRecord& record) const;

  // As the table's hands change.
  void Add(SettledHand settled);
  void Correct(int hand, SettledHand settled);
  void Void(int hand);

  void Write(v1::WatchTableResponse& response) const;
  size_t HeldBytes() const;

 private:
  absl::Status Start(const v1::WatchTableRequest::ReturnWatch& watch);
  absl::Status Place(const v1::HandRecord::Wager& proto, std::vector<roadmap::Wager>& wagers) const;
  void Follow(const SettledHand& settled);
  void FollowAgain();

  std::vector<roadmap::ReturnWatch> watches_;
  bool real_stakes_ = false;
  std::vector<roadmap::RunningReturn> earlier_;
  std::vector<SettledHand> hands_;
  std::vector<roadmap::RunningReturn> running_;
};

}  // namespace oddswright::services
