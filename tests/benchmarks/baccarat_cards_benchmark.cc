// Each reference bet on cards: priced from nothing, and simulated in hands a second.

#include <benchmark/benchmark.h>

#include <random>
#include <string>
#include <vector>

#include "core/baccarat/odds/pricer.h"
#include "core/baccarat/simulation/shoe_experiment.h"
#include "core/stats/estimate.h"
#include "tests/core/baccarat/cards/reference_bets.h"

namespace oddswright::baccarat {
namespace {

// With some of every card, since one that is missing saves work.
Shoe UnevenShoe() {
  std::mt19937 random(1);
  std::vector<int> counts(kDeckCards);
  for (int& count : counts) count = 6 + static_cast<int>(random() % 16);
  return *Shoe::OfCounts(counts);
}

void Price(benchmark::State& state, const Bet& bet, const Shoe& shoe) {
  while (state.KeepRunning()) benchmark::DoNotOptimize(PriceBet(bet, shoe).value());
}

void Simulate(benchmark::State& state, const Bet& bet) {
  const auto experiment = *ShoeExperiment::Create(*Procedure::Create(), {bet});
  Tally tally(experiment->layout());
  while (state.KeepRunning()) experiment->Play(1, {tally.trials(), tally.trials() + 1024}, tally);
  state.SetItemsProcessed(static_cast<int64_t>(SumsOfHistogram(tally[experiment->hands_slot()]).x));
}

[[maybe_unused]] const bool kRegistered = [] {
  for (const Bet& bet : ReferenceCardBets()) {
    const auto name = [&](const char* job) { return "baccarat-cards/" + (job + bet.name()); };
    benchmark::RegisterBenchmark(name("decks/").c_str(), Price, bet, *Shoe::OfDecks(8))
        ->Unit(benchmark::kMillisecond);
    benchmark::RegisterBenchmark(name("counts/").c_str(), Price, bet, UnevenShoe())
        ->Unit(benchmark::kMillisecond);
    benchmark::RegisterBenchmark(name("hands/").c_str(), Simulate, bet);
  }
  return true;
}();

}  // namespace
}  // namespace oddswright::baccarat
