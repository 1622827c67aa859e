#pragma once

#include <condition_variable>
#include <cstdint>
#include <deque>
#include <functional>
#include <mutex>
#include <stop_token>
#include <string>
#include <vector>

#include "oddswright/client.h"
#include "oddswright/v1/simulation.pb.h"
#include "sdk/src/client/follow_simulation.h"

namespace oddswright {

// Plays a run's next trials as parts, several at once. gRPC's load balancing decides which server
// gets each.
class Round {
 public:
  // `request` resumes the run from `before`, which names the next trials.
  Round(Connection& connection, v1::RunSimulationRequest request,
        const v1::RunSimulationResponse& before, int servers, const RetryPolicy& policy,
        const CallOptions& options);

  // Snapshots count the trials that are saved. Their checkpoints are bundles, yet to be merged.
  FollowedRun Play(const std::function<void(v1::RunSimulationResponse)>& on_progress);

 private:
  struct Part {
    v1::TrialRange trials;
    uint64_t saved = 0;  // The trials in `checkpoint`.
    std::string checkpoint;
  };

  void PlayParts(const std::stop_token& abandoned);
  v1::RunSimulationResponse Sum(bool with_checkpoint) const;

  Connection& connection_;
  const v1::RunSimulationRequest request_;
  v1::RunSimulationResponse counts_;  // Before the round.
  const int servers_;
  const RetryPolicy& policy_;
  const CallOptions& options_;
  std::stop_source stop_;

  std::mutex mutex_;  // Guards what follows.
  std::condition_variable all_closed_;
  int open_streams_ = 0;
  std::vector<Part> parts_;
  std::deque<Part*> unplayed_;
  absl::Status status_;
  absl::Status reason_to_wait_;  // Since the last snapshot of any part.
};

}  // namespace oddswright
