#include <benchmark/benchmark.h>

#include <cstdint>
#include <optional>
#include <string>

#include "core/random/vector_target.h"
#include "core/tray/experiment.h"
#include "core/tray/odds.h"

namespace oddswright::tray {
namespace {

void Games(benchmark::State& state, const RuleSheet& sheet, const std::string& target = "") {
  if (!UseVectorTarget(target).ok()) return state.SkipWithError("not a target of this machine");
  constexpr uint64_t kSlice = 1 << 16;
  const GameExperiment games(Dealer(Rules::Create(sheet).value(), /*longest=*/1024));
  Tally tally(games.layout());
  while (state.KeepRunning()) games.Play(1, {tally.trials(), tally.trials() + kSlice}, tally);
  state.SetItemsProcessed(static_cast<int64_t>(tally.trials()));
}

// From the rules, so with the building of their chain.
void ExactOdds(benchmark::State& state, const RuleSheet& sheet) {
  if (!UseVectorTarget("").ok()) return state.SkipWithError("no target");
  const Rules rules = Rules::Create(sheet).value();
  while (state.KeepRunning()) {
    const Odds odds = Solver::Create(rules).value().Calculate(rules.bags(), INT64_MAX).value();
    state.counters["mean_bags"] = NearestDouble(odds.received.Mean());
  }
}

RuleSheet Hidden(int line = 3) { return {.line = line, .hidden_chance = Ratio(1, 50)}; }
RuleSheet Weighted(int line = 3) { return {.line = line, .weights = {1, 2, 3, 4, 5, 6, 7, 8, 9}}; }

constexpr auto kMilliseconds = benchmark::kMillisecond;

BENCHMARK_CAPTURE(Games, , {})->Name("tray-games");
BENCHMARK_CAPTURE(Games, , {}, "AVX2")->Name("tray-games-avx2");
BENCHMARK_CAPTURE(Games, , Hidden())->Name("tray-games-hidden");
BENCHMARK_CAPTURE(Games, , Weighted())->Name("tray-games-weights");
BENCHMARK_CAPTURE(Games, , {.box = 12})->Name("tray-games-box");
BENCHMARK_CAPTURE(ExactOdds, , {})->Name("tray-exact")->Unit(kMilliseconds);
BENCHMARK_CAPTURE(ExactOdds, , {.line = 0})->Name("tray-exact-no-lines")->Unit(kMilliseconds);
BENCHMARK_CAPTURE(ExactOdds, , Hidden(0))->Name("tray-exact-no-lines-hidden")->Unit(kMilliseconds);
BENCHMARK_CAPTURE(ExactOdds, , Weighted(0))
    ->Name("tray-exact-no-lines-weights")
    ->Unit(kMilliseconds);

}  // namespace
}  // namespace oddswright::tray
