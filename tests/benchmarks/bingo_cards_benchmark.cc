#include <benchmark/benchmark.h>
#include <sys/resource.h>

#include <cstdlib>
#include <sstream>

#include "core/bingo/cards/strip.h"
#include "oddswright/io/bingo_card_writer.h"
#include "oddswright/io/bingo_cards.h"
#include "oddswright/v1/bingo_cards.pb.h"
#include "services/handler/handlers.h"

namespace oddswright {
namespace {

constexpr int kMillion = 1'000'000;

v1::GenerateBingoCardsRequest SetOf(int balls, int count, v1::BingoCardDesign design) {
  v1::GenerateBingoCardsRequest request;
  request.mutable_format()->set_balls(balls);
  request.set_count(count);
  request.set_design(design);
  request.set_seed(1);
  return request;
}

void ForEachChunk(const v1::GenerateBingoCardsRequest& request, const auto& take) {
  const auto source = services::GenerateBingoCards(request, {}).value();
  while (auto chunk = source->Next().value()) take(*chunk);
}

// The peak is the whole process's: filter to one benchmark to see its own.
void Report(benchmark::State& state, int items) {
  state.SetItemsProcessed(state.iterations() * items);
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  state.counters["peak_MB"] = static_cast<double>(usage.ru_maxrss) / 1024;
}

void Generate(benchmark::State& state, int balls, int count, v1::BingoCardDesign design) {
  for ([[maybe_unused]] auto _ : state) {
    ForEachChunk(SetOf(balls, count, design), [](auto& chunk) { benchmark::DoNotOptimize(chunk); });
  }
  Report(state, balls == 90 ? count / bingo::kStripTickets : count);
}
BENCHMARK_CAPTURE(Generate, random_cards, 75, kMillion, v1::BINGO_CARD_DESIGN_RANDOM);
BENCHMARK_CAPTURE(Generate, balanced_cards, 75, kMillion, v1::BINGO_CARD_DESIGN_BALANCED);
BENCHMARK_CAPTURE(Generate, distinct_strips, 90, 999'996, v1::BINGO_CARD_DESIGN_RANDOM);
BENCHMARK_CAPTURE(Generate, fair_cards, 75, 50, v1::BINGO_CARD_DESIGN_FAIR);

void DealStrips(benchmark::State& state) {
  const bingo::Format format = bingo::Format::Create(90).value();
  RandomStream stream(1, 0, 0);
  for ([[maybe_unused]] auto _ : state) benchmark::DoNotOptimize(DealStrip(format, stream));
  Report(state, 1);
}
BENCHMARK(DealStrips);

void AuditRandomCards(benchmark::State& state) {
  for ([[maybe_unused]] auto _ : state) {
    const auto audit = services::AuditBingoCards({});
    state.PauseTiming();
    ForEachChunk(SetOf(75, kMillion, v1::BINGO_CARD_DESIGN_RANDOM), [&](auto& chunk) {
      v1::AuditBingoCardsRequest request;
      request.set_include_similarity(chunk.has_request());
      request.mutable_cards()->Swap(chunk.mutable_cards());
      state.ResumeTiming();
      if (!audit->Add(request).ok()) std::abort();
      state.PauseTiming();
    });
    state.ResumeTiming();
    benchmark::DoNotOptimize(audit->Finish().value());
  }
  Report(state, kMillion);
}
BENCHMARK(AuditRandomCards);

void ReadCsvCards(benchmark::State& state) {
  constexpr int kCards = 100'000;
  std::ostringstream csv;
  std::unique_ptr<io::CardWriter> writer;
  ForEachChunk(SetOf(75, kCards, v1::BINGO_CARD_DESIGN_RANDOM), [&](auto& chunk) {
    if (!writer) writer = io::CardWriter::Start(io::CardFileKind::kCsv, chunk, csv).value();
    if (!writer->Write(chunk.cards()).ok()) state.SkipWithError("the cards were not written");
  });
  for ([[maybe_unused]] auto _ : state) {
    io::TextInput input = io::TextInput::FromBytes(csv.str());
    benchmark::DoNotOptimize(io::ReadCardFile(input).value());
  }
  Report(state, kCards);
}
BENCHMARK(ReadCsvCards);

}  // namespace
}  // namespace oddswright
