#pragma once

#include <cstdint>
#include <mutex>
#include <optional>
#include <shared_mutex>
#include <string_view>
#include <unordered_set>

#include "core/simulation/thread_pool.h"
#include "services/runtime/allowance.h"
#include "services/runtime/metrics.h"
#include "services/runtime/permits.h"
#include "services/runtime/settings.h"
#include "services/runtime/tokens.h"

namespace oddswright::runtime {

class Call;

// What the calls of one server share: threads, capacity, tokens and metrics.
class Runtime {
 public:
  explicit Runtime(const Settings& settings);

  const Settings& settings() const { return settings_; }
  Metrics& metrics() { return metrics_; }

  // For new calls. Until it is first called, no token is needed.
  void SetTokens(Tokens tokens);

  // The threads that simulations take turns on.
  ThreadPool& cores() { return cores_; }

  // A simulation holds one until it starts to play. Its exact figures can take as much time and
  // memory as any worker's task, so no more are worked out at once than there are workers.
  Permits& preparations() { return preparations_; }

  // From now on, simulations and live streams are refused, and those that are open are ended.
  void Drain();

  // Ends the streams whose clients have been silent too long. Call it every so often.
  void EndIdleStreams();

 private:
  friend class Call;

  double InUse(Resource resource) const;
  std::optional<Caller> CallerOf(std::string_view authorization) const;

  const Settings settings_;
  Allowance tasks_;  // Calls whose first step has or awaits a worker.
  Allowance simulations_;
  Allowance streams_;
  Allowance memory_;

  mutable std::shared_mutex tokens_mutex_;
  Tokens tokens_;

  mutable std::mutex mutex_;  // Guards the next two.
  std::unordered_set<Call*> open_streams_;
  bool draining_ = false;

  Permits preparations_;
  ThreadPool cores_;
  ThreadPool workers_;
  ThreadPool live_workers_;  // So that no live command waits behind long work.
  ThreadPool conductors_;    // One for each simulation; asleep but for its snapshots.
  Metrics metrics_;
};

}  // namespace oddswright::runtime
