// Every rate is in hands a second.

#include <benchmark/benchmark.h>

#include <array>
#include <span>
#include <utility>

#include "core/baccarat/presets.h"
#include "core/baccarat/simulation/shoe_experiment.h"
#include "core/betting/session_experiment.h"
#include "core/random/vector_target.h"

namespace oddswright::baccarat {
namespace {

constexpr uint64_t kSlice = 1024;

Tally PlaySlices(benchmark::State& state, const Experiment& experiment) {
  Tally tally(experiment.layout());
  while (state.KeepRunning()) experiment.Play(1, {tally.trials(), tally.trials() + kSlice}, tally);
  return tally;
}

void PlayShoes(benchmark::State& state, std::span<const Bet> bets, Strategy strategy = {}) {
  const auto experiment = *ShoeExperiment::Create(*Procedure::Create(), {bets.begin(), bets.end()},
                                                  std::move(strategy));
  const Tally tally = PlaySlices(state, *experiment);
  state.SetItemsProcessed(static_cast<int64_t>(SumsOfHistogram(tally[experiment->hands_slot()]).x));
}

void MainBetHands(benchmark::State& state) { PlayShoes(state, MainBets()); }

void AllPresetHands(benchmark::State& state) { PlayShoes(state, Presets()); }

void CountedHands(benchmark::State& state) {
  constexpr std::array kTags = {0, 0, 0, -1, -1, -1, -1, 2, 2, 0};
  PlayShoes(state, std::array{*FindPreset("dragon-7")}, *Count::Create(kTags, 4));
}

void PerfectlyPlayedHands(benchmark::State& state) {
  PlayShoes(state, std::array{*FindPreset("dragon-7")}, PerfectPlay{});
}

void SessionHands(benchmark::State& state) {
  const betting::SessionExperiment experiment(
      *Procedure::Create(),
      *betting::Plan::Create({.staking = betting::StakingSystem::kDAlembert}));
  const Tally tally = PlaySlices(state, experiment);
  state.SetItemsProcessed(static_cast<int64_t>(experiment.tally().Read(tally).hands.x));
}

template <auto Workload>
void OnAvx2(benchmark::State& state) {
  if (!UseVectorTarget("AVX2").ok()) return state.SkipWithError("this processor has no AVX2");
  Workload(state);
  UseVectorTarget("").IgnoreError();
}

BENCHMARK(MainBetHands)->Name("baccarat-hands");
BENCHMARK(AllPresetHands)->Name("baccarat-hands/all-presets");
BENCHMARK(CountedHands)->Name("baccarat-hands/count");
BENCHMARK(PerfectlyPlayedHands)->Name("baccarat-hands/perfect-play");
BENCHMARK(SessionHands)->Name("baccarat-hands/sessions");
BENCHMARK(OnAvx2<MainBetHands>)->Name("baccarat-hands/avx2");
BENCHMARK(OnAvx2<AllPresetHands>)->Name("baccarat-hands/all-presets/avx2");
BENCHMARK(OnAvx2<CountedHands>)->Name("baccarat-hands/count/avx2");

}  // namespace
}  // namespace oddswright::baccarat
