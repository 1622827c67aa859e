#pragma once

#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "core/roadmap/return_watch.h"
#include "oddswright/v1/history.pb.h"

namespace oddswright::services {

// The running returns of an audit's bets.
class LogReturns {
 public:
  explicit LogReturns(std::vector<roadmap::ReturnWatch> watches)
      : watches_(std::move(watches)), followed_(watches_.size()) {}

  // Each of the chunk's places is then added or skipped, while it lives. Errors name "wagers".
  absl::Status StartChunk(const v1::HistoryChunk& chunk);
  absl::Status Add(const roadmap::LoggedHand& hand,
                   absl::FunctionRef<void(const std::string& problem)> report_payout);
  void Skip() { ++index_; }

  void Write(v1::AuditHistoryResponse& response) const;

 private:
  struct Followed {
    roadmap::RunningReturn running;
    bool real_stakes = false;
    const v1::HistoryChunk::Wagers* wagers = nullptr;  // In this chunk.
  };

  absl::Status Take(const v1::HistoryChunk::Wagers& wagers, int hands);

  std::vector<roadmap::ReturnWatch> watches_;
  std::vector<Followed> followed_;
  int index_ = 0;
};

}  // namespace oddswright::services
