#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

#include "core/simulation/thread_pool.h"

namespace oddswright::services {

inline constexpr int kMaxSimulationThreads = 1024;

// Where simulations are played. Those that share workers take turns on them.
struct SimulationHost {
  ThreadPool& workers;
  int default_threads = 1;
  std::function<void(std::string_view game, uint64_t trials)> on_trials_played;
};

}  // namespace oddswright::services
