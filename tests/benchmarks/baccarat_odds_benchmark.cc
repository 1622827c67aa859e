#include <benchmark/benchmark.h>

#include <random>
#include <string>
#include <vector>

#include "core/baccarat/odds/prepared_bet.h"
#include "core/baccarat/odds/winners.h"
#include "core/baccarat/presets.h"
#include "core/random/vector_target.h"
#include "oddswright/v1/baccarat_odds.pb.h"
#include "services/handler/handlers.h"

namespace oddswright::baccarat {
namespace {

// As the baseline's: full decks less one card, a different one each time.
std::vector<ValueCounts> ChangingShoes(int decks) {
  std::mt19937 random(1);
  std::vector<ValueCounts> shoes(80, Shoe::OfDecks(decks)->values());
  for (ValueCounts& shoe : shoes) --shoe[random() % kValues];
  return shoes;
}

void OneShoeAtATime(benchmark::State& state) {
  const std::vector<ValueCounts> shoes = ChangingShoes(static_cast<int>(state.range(0)));
  for (auto _ : state) {
    for (const ValueCounts& shoe : shoes) benchmark::DoNotOptimize(CountWinners(shoe));
  }
  state.SetItemsProcessed(state.iterations() * std::ssize(shoes));
}
BENCHMARK(OneShoeAtATime)->Name("baccarat-exact-shoes/singly")->ArgName("decks")->Arg(8)->Arg(24);

void ManyShoes(benchmark::State& state, const std::string& target) {
  if (!UseVectorTarget(target).ok()) return state.SkipWithError("not a target of this machine");
  const std::vector<ValueCounts> shoes = ChangingShoes(kDefaultDecks);
  std::vector<WinnerWays> winners(shoes.size());
  for (auto _ : state) {
    CountWinners(shoes, winners);
    benchmark::DoNotOptimize(winners.data());
  }
  state.SetItemsProcessed(state.iterations() * std::ssize(shoes));
  UseVectorTarget("").IgnoreError();
}
BENCHMARK_CAPTURE(ManyShoes, best, "")->Name("baccarat-exact-shoes");
BENCHMARK_CAPTURE(ManyShoes, avx2, "AVX2")->Name("baccarat-exact-shoes/AVX2");

void PrepareABet(benchmark::State& state) {
  for (auto _ : state) benchmark::DoNotOptimize(PreparedBet::Create(MainBets().front()));
}
BENCHMARK(PrepareABet)->Name("baccarat-prepare-bet")->Unit(benchmark::kMillisecond);

// From the request to the bytes of the answer.
void Answer(benchmark::State& state, const v1::CalculateBaccaratOddsRequest& request) {
  for (auto _ : state) {
    benchmark::DoNotOptimize(services::CalculateBaccaratOdds(request, {})->SerializeAsString());
  }
  state.SetItemsProcessed(state.iterations() * std::max(request.shoes_size(), 1));
}

v1::CalculateBaccaratOddsRequest AllPresets() {
  v1::CalculateBaccaratOddsRequest request;
  for (const Bet& bet : Presets()) request.add_bets()->set_name(bet.name());
  request.set_include_sheets(true);
  request.set_include_totals(true);
  return request;
}

v1::CalculateBaccaratOddsRequest Shoes(int count, const std::string& bet = "") {
  v1::CalculateBaccaratOddsRequest request;
  if (!bet.empty()) request.add_bets()->set_name(bet);
  for (int i = 0; i < count; ++i) {
    v1::PlayingCard& seen = *request.add_shoes()->add_seen();
    seen.set_rank(i % kRanks + 1);
    seen.set_suit(static_cast<v1::Suit>(i % kSuits + 1));
  }
  return request;
}

BENCHMARK_CAPTURE(Answer, basic, Shoes(0))
    ->Name("baccarat-odds-call")
    ->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(Answer, presets, AllPresets())
    ->Name("baccarat-all-presets")
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(Answer, shoes, Shoes(1000))
    ->Name("baccarat-odds-call/1000-shoes")
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(Answer, shoes, Shoes(10000))
    ->Name("baccarat-odds-call/10000-shoes")
    ->Unit(benchmark::kMillisecond);

const bool kRegistered = [] {
  for (const std::string bet : {"player-pair", "perfect-pair", "jackpot-baccarat", "lucky-match"}) {
    benchmark::RegisterBenchmark(("baccarat-odds-call/10000-shoes/" + bet).c_str(), Answer,
                                 Shoes(10000, bet))
        ->Unit(benchmark::kMillisecond);
  }
  return true;
}();

}  // namespace
}  // namespace oddswright::baccarat
