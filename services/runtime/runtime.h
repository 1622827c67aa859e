#pragma once

#include <atomic>
#include <cstdint>
#include <mutex>
#include <unordered_set>

#include "core/simulation/thread_pool.h"
#include "services/runtime/metrics.h"
#include "services/runtime/permits.h"
#include "services/runtime/settings.h"
#include "services/runtime/tokens.h"

namespace oddswright::runtime {

class Call;

// What the calls of one server share: threads, capacity, tokens and metrics.
class Runtime {
 public:
  Runtime(const Settings& settings, Tokens tokens);

  const Settings& settings() const { return settings_; }
  Metrics& metrics() { return metrics_; }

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

  const Settings settings_;
  const Tokens tokens_;
  std::atomic<int64_t> held_bytes_ = 0;
  std::atomic<int> running_simulations_ = 0;

  mutable std::mutex mutex_;  // Guards the next two.
  std::unordered_set<Call*> streams_;
  bool draining_ = false;

  Permits preparations_;
  ThreadPool cores_;
  ThreadPool workers_;
  ThreadPool conductors_;  // One for each simulation; asleep but for its snapshots.
  Metrics metrics_;
};

}  // namespace oddswright::runtime
