// A live table's commands, a few milliseconds apart, while requests that take many seconds each
// fill every worker of its server and wait in its queue.

#include <benchmark/benchmark.h>

#include <algorithm>
#include <deque>
#include <stdexcept>
#include <thread>
#include <vector>

#include "oddswright/remote.h"
#include "oddswright/table_session.h"
#include "tests/benchmarks/load/questions.h"
#include "tests/e2e/plain_grpc.h"
#include "tests/support/server.h"

namespace oddswright::load {
namespace {

constexpr int kCommands = 1000;

void Live(benchmark::State& state, int heavy_calls) {
  const test::Server server;
  const Question heavy = PairsOdds(kLargeRules + " include_rule_worth: true");
  std::deque<test::PlainCall> calls;
  for (int i = 0; i < heavy_calls; ++i)
    calls.emplace_back(server.address(), heavy.method, heavy.request);
  TableSession table(Client(ConnectRemote({.target = server.address()}).value()));
  std::vector<double> latencies;
  while (state.KeepRunning()) {
    std::this_thread::sleep_for(std::chrono::milliseconds(3));
    const Clock::time_point start = Clock::now();
    const auto update =
        latencies.size() % 80 == 0 ? table.StartShoe() : table.AddHand(v1::WINNER_BANKER);
    if (!update.ok()) throw std::runtime_error(update.status().ToString());
    state.SetIterationTime(latencies.emplace_back(SecondsSince(start)));
  }
  const double waiting = server.Metric("oddswright_queue_depth");
  if (heavy_calls > 0 && waiting == 0) throw std::runtime_error("the workers were not kept busy");
  std::ranges::sort(latencies);
  state.counters = {{"p50_ms", 1e3 * latencies[kCommands / 2]},
                    {"p99_ms", 1e3 * latencies[kCommands * 99 / 100]},
                    {"waiting_calls", waiting}};
}

BENCHMARK_CAPTURE(Live, idle_server, 0)->Iterations(kCommands)->UseManualTime();
BENCHMARK_CAPTURE(Live, every_worker_busy, 32)->Iterations(kCommands)->UseManualTime();

}  // namespace
}  // namespace oddswright::load
