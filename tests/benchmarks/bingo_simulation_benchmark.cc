#include <benchmark/benchmark.h>

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/bingo/cards/random_card.h"
#include "core/bingo/presets.h"
#include "core/bingo/simulation/experiment.h"
#include "core/random/vector_target.h"

namespace oddswright::bingo {
namespace {

enum class Cards { kGiven, kFresh };

struct Workload {
  int cards;
  Cards kind;
  std::string_view pattern = "line";
  int balls = 75;
  std::string_view vector_target = {};  // The best, unless named.
};

SimulatedRoom RoomOf(const Workload& workload) {
  const Format format = Format::Create(workload.balls).value();
  const Pattern pattern = PresetPattern(format, workload.pattern).value();
  if (workload.kind == Cards::kFresh) {
    return SimulatedRoom::OfFreshCards(pattern, workload.cards).value();
  }
  RandomStream stream(1, 0, 0);
  std::vector<Card> cards;
  cards.reserve(workload.cards);
  for (int i = 0; i < workload.cards; ++i) cards.push_back(DealCard(format, stream));
  return SimulatedRoom::OfGivenCards(pattern, cards).value();
}

// An item is a game.
void Games(benchmark::State& state, const Workload& workload) {
  if (!UseVectorTarget(workload.vector_target).ok()) {
    state.SkipWithError("this processor lacks the vector target");
    return;
  }
  const RoomExperiment experiment(RoomOf(workload));
  const uint64_t slice = workload.cards <= 100 && workload.balls != 90 ? 32'768 : 4096;
  Tally tally(experiment.layout());
  for ([[maybe_unused]] auto iteration : state) {
    experiment.Play(1, {tally.trials(), tally.trials() + slice}, tally);
  }
  state.SetItemsProcessed(static_cast<int64_t>(tally.trials()));
}

const bool kRegistered = [] {
  const auto add = [](const char* name, const Workload& workload) {
    benchmark::RegisterBenchmark(name, Games, workload);
  };
  add("bingo-50-cards", {50, Cards::kGiven});
  add("bingo-10000-cards", {10'000, Cards::kGiven});
  add("bingo-50-fresh-cards", {50, Cards::kFresh});
  add("bingo-50-cards/AVX2", {50, Cards::kGiven, "line", 75, "AVX2"});
  add("bingo-10000-cards/AVX2", {10'000, Cards::kGiven, "line", 75, "AVX2"});
  add("bingo-50-fresh-cards/AVX2", {50, Cards::kFresh, "line", 75, "AVX2"});

  // Cost should follow the cards, and a pattern's cells and shapes.
  add("bingo-100000-cards", {100'000, Cards::kGiven});
  add("bingo-1000-cards-line", {1000, Cards::kGiven});
  add("bingo-1000-cards-corners", {1000, Cards::kGiven, "corners"});
  add("bingo-1000-cards-coverall", {1000, Cards::kGiven, "coverall"});
  add("bingo-1000-cards-two-lines", {1000, Cards::kGiven, "two-lines"});
  add("bingo-1000-cards-three-lines", {1000, Cards::kGiven, "three-lines"});
  add("bingo-1000-cards-six-pack", {1000, Cards::kGiven, "six-pack"});
  add("bingo-1000-tickets", {1000, Cards::kGiven, "line", 90});
  add("bingo-50-fresh-80-ball-cards", {50, Cards::kFresh, "line", 80});
  add("bingo-48-fresh-tickets", {48, Cards::kFresh, "line", 90});
  add("bingo-600-fresh-tickets", {600, Cards::kFresh, "line", 90});
  return true;
}();

}  // namespace
}  // namespace oddswright::bingo
