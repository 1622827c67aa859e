// Unary calls to real servers over loopback. Bursts of each call alternate with bursts of health
// checks on the same server, so that `of_nothing`, the ratio of their rates, holds on a busy
// machine.

#include <benchmark/benchmark.h>

#include <algorithm>
#include <ctime>
#include <string>
#include <vector>

#include "tests/benchmarks/load/questions.h"
#include "tests/support/server.h"

namespace oddswright::load {
namespace {

constexpr int kCallers = 16;
constexpr int kBursts = 20;
constexpr double kBurstSeconds = 0.1;

// A shoe that is partly dealt, so that no answer for a fresh one could stand in for the work.
constexpr char kDealtShoe[] =
    "shoes { counts: [25, 27, 24, 30, 22, 26, 28, 23, 29, 25, 24, 27, 26] }";
constexpr char kEightyHands[] =
    "results: 'BBPBPPPBTBBBPBPPBBBBBPTPBPBPPPPBBPBTBBPPBPBBBPPTBPPPPPBBPBPBBTBPPBBBBPPBPTBPBBPP'";

double CpuSeconds(const test::Process& process) {
  clockid_t clock = 0;
  timespec time{};
  clock_getcpuclockid(process.id(), &clock);
  clock_gettime(clock, &time);
  return static_cast<double>(time.tv_sec) + 1e-9 * static_cast<double>(time.tv_nsec);
}

class Bursts {
 public:
  // Returns the seconds that it took.
  double Add(const test::Server& server, Callers& callers, const Question& question) {
    const double cpu_before = CpuSeconds(server);
    const Clock::time_point start = Clock::now();
    const std::vector<double> burst = callers.Ask(question, kCallers, kBurstSeconds);
    const double seconds = SecondsSince(start);
    cpu_seconds_ += CpuSeconds(server) - cpu_before;
    seconds_ += seconds;
    latencies_.insert(latencies_.end(), burst.begin(), burst.end());
    return seconds;
  }

  double Calls() const { return static_cast<double>(latencies_.size()); }
  double Rate() const { return Calls() / seconds_; }
  double CpuSecondsPerCall() const { return cpu_seconds_ / Calls(); }

  double Latency(double quantile) {
    const auto nth = latencies_.begin() + static_cast<ptrdiff_t>(quantile * Calls());
    std::nth_element(latencies_.begin(), nth, latencies_.end());
    return *nth;
  }

 private:
  std::vector<double> latencies_;
  double seconds_ = 0;
  double cpu_seconds_ = 0;
};

void Load(benchmark::State& state, const char* program, const Question& question) {
  const test::Server server({}, program);
  Callers callers(server.address());
  callers.Ask(question, kCallers, kBurstSeconds);
  Bursts nothing;
  Bursts asked;
  while (state.KeepRunning()) {
    nothing.Add(server, callers, HealthCheck());
    state.SetIterationTime(asked.Add(server, callers, question));
  }
  state.counters = {{"items_per_second", asked.Rate()},
                    {"of_nothing", asked.Rate() / nothing.Rate()},
                    {"p50_ms", 1e3 * asked.Latency(0.5)},
                    {"p99_ms", 1e3 * asked.Latency(0.99)},
                    {"server_cpu_ms", 1e3 * asked.CpuSecondsPerCall()},
                    {"server_mib", server.Metric("process_resident_memory_bytes") / (1 << 20)}};
}

void InBursts(benchmark::internal::Benchmark* load) {
  load->Iterations(kBursts)->UseManualTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(Load, nothing, kProbability, HealthCheck())->Apply(InBursts);
BENCHMARK_CAPTURE(Load, main_bet_odds, kProbability, BaccaratOdds(kDealtShoe))->Apply(InBursts);
BENCHMARK_CAPTURE(Load, bingo_card_odds, kProbability, BingoOdds(""))->Apply(InBursts);
BENCHMARK_CAPTURE(Load, bingo_room_odds, kProbability, BingoOdds("cards: 100"))->Apply(InBursts);
BENCHMARK_CAPTURE(Load, pairs_odds, kProbability, PairsOdds(""))->Apply(InBursts);
BENCHMARK_CAPTURE(Load, shoe_roads, kRoadmap, Roads(kEightyHands))->Apply(InBursts);
BENCHMARK_CAPTURE(Load, pairs_replay, kSimulation, Replay("experiment { pairs {} } seed: 1"))
    ->Apply(InBursts);

}  // namespace
}  // namespace oddswright::load
