// Pay tables for a house edge, from nothing. "points_off" is how far the best misses it.

#include <benchmark/benchmark.h>

#include <cmath>

#include "core/baccarat/design/design.h"
#include "core/baccarat/presets.h"

namespace oddswright::baccarat {
namespace {

void Design(benchmark::State& state, const char* preset, int percent) {
  const DesignBrief brief{.edge = Ratio(percent, 100)};
  while (state.KeepRunning()) {
    const BetDesign design = DesignBet(*FindPreset(preset), *Shoe::OfDecks(8), brief).value();
    state.counters["points_off"] =
        100 * std::abs(NearestDouble(design.tables.front().sheet.HouseEdge() - brief.edge));
  }
}

BENCHMARK_CAPTURE(Design, lucky_6, "lucky-6", 10)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(Design, dragon_bonus_banker, "dragon-bonus-banker", 5)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(Design, jackpot_baccarat, "jackpot-baccarat", 10)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace oddswright::baccarat
