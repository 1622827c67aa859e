#include <benchmark/benchmark.h>

#include <vector>

#include "core/random/stream.h"
#include "core/roadmap/board.h"

namespace oddswright::roadmap {
namespace {

constexpr int kHands = 72;

// Enough shoes that the processor cannot learn their branches.
std::vector<std::vector<baccarat::Winner>> RandomShoes() {
  using enum baccarat::Winner;
  std::vector<std::vector<baccarat::Winner>> shoes(4096);
  RandomStream stream(/*seed=*/1, /*trial=*/0, /*substream=*/0);
  for (auto& shoe : shoes) {
    while (shoe.size() < kHands) {
      const uint32_t draw = stream.Below(1000);
      shoe.push_back(draw < 459 ? kBanker : draw < 905 ? kPlayer : kTie);
    }
  }
  return shoes;
}

// Hands a second, to set beside the baseline's baccarat-hands.
void FiveRoads(benchmark::State& state) {
  const auto shoes = RandomShoes();
  size_t next = 0;
  for (auto _ : state) benchmark::DoNotOptimize(DrawBoard(shoes[next++ % shoes.size()]));
  state.SetItemsProcessed(state.iterations() * kHands);
}
BENCHMARK(FiveRoads)->Name("baccarat-hands/five-roads");

}  // namespace
}  // namespace oddswright::roadmap
