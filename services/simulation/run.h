#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

#include "absl/status/status.h"
#include "core/simulation/thread_pool.h"
#include "oddswright/v1/simulation.pb.h"
#include "services/handler/call.h"

namespace oddswright::services {

inline constexpr int kMaxSimulationThreads = 1024;

// Where simulations are played. Those that share workers take turns on them.
struct SimulationHost {
  ThreadPool& workers;
  int default_threads = 1;
  std::function<void(std::string_view game, uint64_t trials)> on_trials_played;
};

// Blocks until the run ends, and hands its snapshots to `send` on the calling thread. A run that is
// stopped sends its last snapshot too, then returns CANCELLED.
absl::Status RunSimulation(const v1::RunSimulationRequest& request, const CallContext& context,
                           const SimulationHost& host,
                           const std::function<void(v1::RunSimulationResponse)>& send);

}  // namespace oddswright::services
