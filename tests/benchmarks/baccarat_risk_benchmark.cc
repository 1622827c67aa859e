#include <benchmark/benchmark.h>

#include <initializer_list>
#include <utility>

#include "oddswright/v1/baccarat_risk.pb.h"
#include "services/handler/handlers.h"

namespace oddswright::services {
namespace {

// A whole answer, for each number of hands.
void HouseRisk(benchmark::State& state, const char* side_bet) {
  v1::CalculateBaccaratRiskRequest request;
  request.set_hands(state.range(0));
  for (const auto& [bet, stake] : {std::pair("banker", "20"), {side_bet, "1"}}) {
    request.add_bets()->set_name(bet);
    request.add_stakes(stake);
  }
  for (auto _ : state) benchmark::DoNotOptimize(CalculateBaccaratRisk(request, {}).value());
}

void FewToMostHands(benchmark::internal::Benchmark* run) {
  run->Arg(100)->Arg(10'000)->Arg(10'000'000'000)->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(HouseRisk, values, "dragon-7")
    ->Name("baccarat-risk/values")
    ->Apply(FewToMostHands);
BENCHMARK_CAPTURE(HouseRisk, suits, "lucky-nines")
    ->Name("baccarat-risk/suits")
    ->Apply(FewToMostHands);

}  // namespace
}  // namespace oddswright::services
