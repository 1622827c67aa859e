#include <benchmark/benchmark.h>

#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "core/bingo/presets.h"
#include "core/bingo/programme/exact_pricing.h"
#include "core/bingo/programme/experiment.h"
#include "core/random/vector_target.h"

namespace oddswright::bingo {
namespace {

// The prizes of docs/examples/ninety-ball.json, for 600 cards and so many other sizes.
Night SixPrizes(int balls, int sizes) {
  const auto named = [&](const char* name) {
    return PresetPattern(Format::Create(balls).value(), name).value();
  };
  const Pattern house = named("full-house");
  const std::vector<PrizeTerms> prizes = {
      {.pattern = named("line"), .amount = {10}},
      {.pattern = named("two-lines"), .amount = {Ratio(1, 4), true}, .after = "line"},
      {.pattern = house, .amount = {25}},
      {.pattern = house, .amount = {5}, .place = 2},
      {.pattern = house, .amount = {500'000}, .within = 35},
      {.pattern = house, .amount = {Ratio(1, 10)}, .to_go = 1}};
  std::vector<int> room_sizes(sizes);
  for (int i = 0; i < sizes; ++i) room_sizes[i] = 60 * (i + 1);
  const Game game{Programme::Create(prizes, Ratio(1, 10)).value(), 600};
  return Night::Create({game}, std::move(room_sizes), 100'000).value();
}

// An item is one order of calls.
void Plays(benchmark::State& state, std::string_view vector_target) {
  if (!UseVectorTarget(vector_target).ok()) {
    state.SkipWithError("this processor lacks the vector target");
    return;
  }
  const auto experiment = NightExperiment::Create(SixPrizes(90, 0)).value();
  Tally tally(experiment->layout());
  for ([[maybe_unused]] auto iteration : state) {
    experiment->Play(1, {tally.trials(), tally.trials() + 32}, tally);
  }
  state.SetItemsProcessed(static_cast<int64_t>(tally.trials()) * kPlays);
}
BENCHMARK_CAPTURE(Plays, best, "")->Name("bingo-600-ticket-programme");
BENCHMARK_CAPTURE(Plays, avx2, "AVX2")->Name("bingo-600-ticket-programme/AVX2");

void ExactPrices(benchmark::State& state) {
  const Night night = SixPrizes(static_cast<int>(state.range(0)), static_cast<int>(state.range(1)));
  for ([[maybe_unused]] auto iteration : state) {
    ExactPrizes prizes = ExactPrizes::Of(night, 10'000'000).value();
    benchmark::DoNotOptimize(PriceExactly(prizes, state.range(2) != 0));
  }
}
BENCHMARK(ExactPrices)
    ->Name("bingo-exact-programme")
    ->ArgNames({"balls", "sizes", "money_only"})
    ->Args({90, 0, 0})
    ->Args({90, 20, 1})
    ->Args({75, 0, 0})
    ->Args({75, 20, 1})
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace oddswright::bingo
