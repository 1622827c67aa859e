#include <benchmark/benchmark.h>

#include <optional>
#include <string>
#include <vector>

#include "core/baccarat/simulation/dealer.h"
#include "fmt/core.h"
#include "oddswright/io/history.h"
#include "oddswright/v1/history.pb.h"
#include "oddswright/v1/roadmap.pb.h"
#include "services/handler/handlers.h"

namespace oddswright::services {
namespace {

// Calls take(shoe, hand) for at least this many hands of whole shoes.
void Deal(int hands, const auto& take) {
  const baccarat::Procedure procedure = baccarat::Procedure::Create().value();
  for (uint64_t shoe = 0; hands > 0; ++shoe) {
    baccarat::Dealer dealer(procedure, {.seed = 1, .trial = shoe});
    for (; const auto hand = dealer.NextHand(); --hands) take(shoe, *hand);
  }
}

char LetterOf(const baccarat::DealtHand& hand) {
  return "BPT"[static_cast<int>(hand.outcome.winner())];
}

// The basic view of one shoe, as far as the bytes that a server sends. Calls a second.
void BasicView(benchmark::State& state) {
  std::vector<v1::AnalyzeRoadmapRequest> requests;
  Deal(50'000, [&](size_t shoe, const baccarat::DealtHand& hand) {
    requests.resize(shoe + 1);
    *requests[shoe].mutable_results() += LetterOf(hand);
  });
  size_t next = 0;
  for (auto _ : state) {
    benchmark::DoNotOptimize(
        AnalyzeRoadmap(requests[next++ % requests.size()], {}).value().SerializeAsString());
  }
  state.SetItemsProcessed(state.iterations());
}
BENCHMARK(BasicView)->Name("roads-basic-view")->Unit(benchmark::kMicrosecond);

// From the bytes of a CSV of a million hands with their cards to the verdict. Hands a second.
void AuditCsv(benchmark::State& state) {
  std::string csv = "shoe,pcard1,pcard2,pcard3,bcard1,bcard2,bcard3,winner\n";
  Deal(1'000'000, [&](size_t shoe, const baccarat::DealtHand& hand) {
    csv += std::to_string(shoe);
    for (const auto& cards : {hand.PlayerCards(), hand.BankerCards()}) {
      for (size_t i = 0; i < 3; ++i) csv += "," + (i < cards.size() ? ToString(cards[i]) : "");
    }
    csv += fmt::format(",{}\n", LetterOf(hand));
  });
  int64_t hands = 0;
  for (auto _ : state) {
    io::TextInput input = io::TextInput::FromBytes(csv);
    io::HistoryReader reader = io::HistoryReader::Create(input).value();
    const auto audit = AuditHistory({});
    v1::AuditHistoryRequest request;
    while (std::optional<v1::HistoryChunk> chunk = reader.NextChunk().value()) {
      request.mutable_chunk()->Swap(&*chunk);
      if (!audit->Add(request).ok()) state.SkipWithError("the log was refused");
    }
    const v1::AuditHistoryResponse report = audit->Finish().value();
    hands += report.replayed_hands();
    state.SetLabel(v1::AuditHistoryResponse::Verdict_Name(report.verdict()));
  }
  state.SetItemsProcessed(hands);
}
BENCHMARK(AuditCsv)->Name("history-audit-csv")->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace oddswright::services
