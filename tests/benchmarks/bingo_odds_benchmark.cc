#include <benchmark/benchmark.h>
#include <malloc.h>

#include <algorithm>
#include <numeric>
#include <random>
#include <span>
#include <vector>

#include "core/bingo/cards/random_card.h"
#include "core/bingo/live/live_room.h"
#include "core/bingo/odds/one_card.h"
#include "core/bingo/odds/room.h"
#include "core/bingo/odds/to_go.h"
#include "core/bingo/presets.h"
#include "core/random/stream.h"

namespace oddswright::bingo {
namespace {

constexpr int kLiveCards = 100'000;

Pattern Named(const char* name) { return PresetPattern(Format(), name).value(); }

void Price(benchmark::State& state, const Pattern& pattern) {
  for (auto _ : state) benchmark::DoNotOptimize(OneCardCalls(WinCounts::Of(pattern).value()));
  state.SetItemsProcessed(state.iterations());
}

// The arguments are a preset's index, and whether the centre is free.
void OneCard(benchmark::State& state) {
  const Format format = Format::Create(75, state.range(1) != 0).value();
  const Pattern pattern = Presets(format)[state.range(0)].pattern;
  state.SetLabel(pattern.name());
  Price(state, pattern);
}
BENCHMARK(OneCard)
    ->Name("bingo-one-card")
    ->ArgsProduct(
        {benchmark::CreateDenseRange(0, static_cast<int>(Presets(Format()).size()) - 1, 1), {1, 0}})
    ->Unit(benchmark::kMillisecond);

void HardestCard(benchmark::State& state) {
  const Format format = Format::Create(75, false).value();
  RandomStream stream(1, 0, 0);
  std::vector<CellMask> shapes(10'000);
  for (CellMask& cells : shapes) {
    for (int i = 0; i < 5; ++i) cells |= CellBit(static_cast<int>(stream.Below(kMaxCells)));
  }
  Price(state, Pattern::Create(format, shapes, 500).value());
}
BENCHMARK(HardestCard)->Name("bingo-one-card-10000-shapes")->Unit(benchmark::kMillisecond);

// The arguments are the cards, and whether to add the winner counts and a player.
void ExactRoom(benchmark::State& state) {
  const Pattern pattern = Named("line");
  const RoomOptions options = state.range(1) != 0 ? RoomOptions{true, 1} : RoomOptions{};
  for (auto _ : state) {
    benchmark::DoNotOptimize(
        CalculateRoom(WinCounts::Of(pattern).value(), static_cast<int>(state.range(0)), options));
  }
  state.SetItemsProcessed(state.iterations());
}
BENCHMARK(ExactRoom)
    ->Name("bingo-exact-room")
    ->ArgsProduct({{1, 50, 10'000, 10'000'000}, {0, 1}})
    ->Unit(benchmark::kMillisecond);

// All that `bingo odds --cards` works out, and all that stands beside a simulation's estimates.
void RoomOfCommand(benchmark::State& state, bool is_simulated) {
  constexpr int kCards = 50;
  const Pattern pattern = Named("line");
  const RoomOptions options{.winner_counts = true, .finishing_correlation = is_simulated};
  for (auto _ : state) {
    benchmark::DoNotOptimize(CalculateRoom(WinCounts::Of(pattern).value(), kCards, options));
    if (!is_simulated) benchmark::DoNotOptimize(MeanCardsToGo(pattern, kCards, 1));
  }
  state.SetItemsProcessed(state.iterations());
}
BENCHMARK_CAPTURE(RoomOfCommand, odds, false)
    ->Name("bingo-room-of-odds")
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(RoomOfCommand, simulate, true)
    ->Name("bingo-room-of-simulate")
    ->Unit(benchmark::kMillisecond);

// The arguments are the tickets, and whether they are single. With the winner counts, as the
// command line asks.
void ExactHouse(benchmark::State& state) {
  const Pattern pattern = PresetPattern(Format::Create(90).value(), "full-house").value();
  const RoomOptions options{.winner_counts = true, .single_tickets = state.range(1) != 0};
  for (auto _ : state) {
    benchmark::DoNotOptimize(
        CalculateRoom(WinCounts::Of(pattern).value(), static_cast<int>(state.range(0)), options));
  }
  state.SetItemsProcessed(state.iterations());
}
BENCHMARK(ExactHouse)
    ->Name("bingo-exact-house")
    ->ArgsProduct({{6, 600, 605, 60'000, 10'000'000}, {0, 1}})
    ->Unit(benchmark::kMillisecond);

double HeapBytes() {
  const struct mallinfo2 heap = mallinfo2();
  return static_cast<double>(heap.uordblks + heap.hblkhd);
}

void Deal(LiveRoom& room, RandomStream& stream) {
  for (int card = 0; card < kLiveCards; ++card) {
    const Card dealt = DealCard(Format(), stream);
    room.AddCards({&dealt, 1}).IgnoreError();
  }
}

// An iteration is one ball. Between games the balls are taken back, untimed.
void LiveBall(benchmark::State& state, const char* name) {
  LiveRoom room = LiveRoom::Open(Programme::OfStages(std::vector{Named(name)}).value()).value();
  RandomStream stream(1, 0, 0);
  const double tables = HeapBytes();
  Deal(room, stream);
  state.counters["bytes_per_card"] = (HeapBytes() - tables) / kLiveCards;

  std::vector<int> balls(Format().balls());
  std::iota(balls.begin(), balls.end(), 1);
  std::mt19937 engine(1);
  std::ranges::shuffle(balls, engine);
  for (auto _ : state) {
    benchmark::DoNotOptimize(room.Call(balls[room.cards().calls().size()]));
    if (!room.is_over()) continue;
    state.PauseTiming();
    while (!room.cards().calls().empty()) room.TakeBack().IgnoreError();
    std::ranges::shuffle(balls, engine);
    state.ResumeTiming();
  }
  state.SetItemsProcessed(state.iterations());
}
BENCHMARK_CAPTURE(LiveBall, line, "line")
    ->Name("bingo-live-ball/line")
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(LiveBall, coverall, "coverall")
    ->Name("bingo-live-ball/coverall")
    ->Unit(benchmark::kMillisecond);

void OpenStage(benchmark::State& state) {
  const Pattern pattern = Named("line");
  for (auto _ : state) benchmark::DoNotOptimize(ToGoTable::Of(pattern));
  state.SetItemsProcessed(state.iterations());
}
BENCHMARK(OpenStage)->Name("bingo-live-stage-tables")->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace oddswright::bingo
