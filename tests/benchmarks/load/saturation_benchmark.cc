// A server with its default settings, given endless work by 200 clients that never read. The time
// shown is from cancelling every call until the server's metrics say that all have ended.

#include <benchmark/benchmark.h>

#include <chrono>
#include <deque>
#include <string>
#include <thread>

#include "tests/benchmarks/load/questions.h"
#include "tests/e2e/plain_grpc.h"
#include "tests/support/server.h"

namespace oddswright::load {
namespace {

constexpr int kClients = 200;
constexpr auto kHoldingTime = std::chrono::seconds(2);

// Scrapes without pause, to see the moment.
double SecondsUntilIdle(const test::Server& server, Clock::time_point since) {
  while (server.Metric("oddswright_calls_in_flight") > 0) {
  }
  return SecondsSince(since);
}

benchmark::UserCounters Vitals(const test::Server& server) {
  const double health_seconds = Callers(server.address()).Ask(HealthCheck(), 1, 0).front();
  const Clock::time_point start = Clock::now();
  const double threads = server.Metric("process_threads");
  const double scrape_seconds = SecondsSince(start);
  return {{"refused", server.Metric("oddswright_refusals_total")},
          {"server_threads", threads},
          {"server_mib", server.Metric("process_resident_memory_bytes") / (1 << 20)},
          {"health_ms", 1e3 * health_seconds},
          {"scrape_ms", 1e3 * scrape_seconds}};
}

void Saturate(benchmark::State& state, const char* program, const Question& question) {
  const test::Server server({}, program);
  while (state.KeepRunning()) {
    std::deque<test::PlainCall> clients;
    for (int i = 0; i < state.range(0); ++i) {
      clients.emplace_back(server.address(), question.method, question.request);
    }
    std::this_thread::sleep_for(kHoldingTime);
    state.counters = Vitals(server);
    const Clock::time_point cancelled = Clock::now();
    clients.clear();
    state.SetIterationTime(SecondsUntilIdle(server, cancelled));
  }
}

Question Endless(const std::string& game) {
  return Simulation("experiment { " + game + " } trials: 100000000000");
}

void AloneAndInACrowd(benchmark::internal::Benchmark* load) {
  load->Arg(1)->Arg(kClients)->Iterations(1)->UseManualTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(Saturate, pairs, kSimulation, Endless("pairs {}"))->Apply(AloneAndInACrowd);
BENCHMARK_CAPTURE(Saturate, baccarat, kSimulation, Endless("baccarat {}"))->Apply(AloneAndInACrowd);
BENCHMARK_CAPTURE(Saturate, bingo, kSimulation, Endless("bingo {}"))->Apply(AloneAndInACrowd);
BENCHMARK_CAPTURE(Saturate, million_cards, kSimulation, Cards("count: 1000000"))
    ->Apply(AloneAndInACrowd);
BENCHMARK_CAPTURE(Saturate, large_pairs, kSimulation, Endless("pairs {" + kLargeRules + "}"))
    ->Apply(AloneAndInACrowd);
BENCHMARK_CAPTURE(Saturate, exact_pairs, kProbability,
                  PairsOdds(kLargeRules + " include_rule_worth: true"))
    ->Apply(AloneAndInACrowd);

}  // namespace
}  // namespace oddswright::load
