#include <benchmark/benchmark.h>

#include <cstdint>
#include <string>

#include "core/pairs/experiment.h"
#include "core/pairs/odds.h"
#include "core/pairs/state_budget.h"
#include "core/random/vector_target.h"

namespace oddswright::pairs {
namespace {

void Games(benchmark::State& state, const RuleSheet& sheet, const std::string& target = "") {
  if (!UseVectorTarget(target).ok()) return state.SkipWithError("not a target of this machine");
  constexpr uint64_t kSlice = 1 << 16;
  const GameExperiment games(Rules::Create(sheet).value());
  Tally tally(games.layout());
  while (state.KeepRunning()) games.Play(1, {tally.trials(), tally.trials() + kSlice}, tally);
  state.SetItemsProcessed(static_cast<int64_t>(tally.trials()));
}

void ExactOdds(benchmark::State& state, const RuleSheet& sheet) {
  const Rules rules = Rules::Create(sheet).value();
  while (state.KeepRunning()) {
    state.counters["most_states"] = MostStates(rules);
    const Odds odds = Odds::Calculate(Game(rules)).value();
    state.counters["mean_score"] = NearestDouble(odds.Scores().Mean());
    state.counters["states"] = static_cast<double>(odds.states());
  }
  state.SetItemsProcessed(state.iterations());
}

constexpr RuleSheet kUsual;
constexpr RuleSheet kRepeats{.bonus_repeats = true};
constexpr RuleSheet kThirteenBySix{.numbers = 13, .copies = 6, .opening = 13};
constexpr RuleSheet kLargestInLanes{.numbers = 10, .copies = 25, .luck_cards = 5};
constexpr RuleSheet kBeyondLanes{.numbers = 10, .copies = 30};

BENCHMARK_CAPTURE(Games, , kUsual)->Name("pairs-games");
BENCHMARK_CAPTURE(Games, , kUsual, "AVX2")->Name("pairs-games-avx2");
BENCHMARK_CAPTURE(Games, , kRepeats)->Name("pairs-games-bonus-repeats");
BENCHMARK_CAPTURE(Games, , kThirteenBySix)->Name("pairs-games-13x6");
BENCHMARK_CAPTURE(Games, , kLargestInLanes)->Name("pairs-games-255-cards");
BENCHMARK_CAPTURE(Games, , kBeyondLanes)->Name("pairs-games-301-cards");
BENCHMARK_CAPTURE(ExactOdds, , kUsual)->Name("pairs-exact")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(ExactOdds, , kThirteenBySix)
    ->Name("pairs-exact-13x6")
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace oddswright::pairs
