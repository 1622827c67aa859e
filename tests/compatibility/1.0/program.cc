// A program written against the SDK of release 1.0. It must keep building and passing, unchanged.

#include <chrono>
#include <iostream>
#include <memory>
#include <optional>
#include <source_location>
#include <sstream>
#include <stop_token>
#include <string>
#include <utility>

#include "oddswright/io/baccarat_bets.h"
#include "oddswright/io/bingo_calls.h"
#include "oddswright/io/bingo_card_writer.h"
#include "oddswright/io/bingo_cards.h"
#include "oddswright/io/bingo_pattern.h"
#include "oddswright/io/history.h"
#include "oddswright/io/json.h"
#include "oddswright/io/output.h"
#include "oddswright/io/pairs.h"
#include "oddswright/io/playing_cards.h"
#include "oddswright/oddswright.h"
#include "oddswright/v1/probability_service.grpc.pb.h"

namespace {

namespace io = oddswright::io;
namespace v1 = oddswright::v1;
using oddswright::CallOptions;
using oddswright::Client;

int failures = 0;

void Check(bool holds, std::source_location where = std::source_location::current()) {
  if (holds) return;
  std::cerr << "the check on line " << where.line() << " failed\n";
  ++failures;
}

template <typename Reader>
auto Read(const std::string& text, const Reader& reader) {
  io::TextInput input = io::TextInput::FromBytes(text, "a file", "UTF-8");
  return reader(input).value();
}

template <typename Message>
Message Json(const std::string& text) {
  Message message;
  io::TextInput input = io::TextInput::FromBytes(text);
  Check(io::ReadJson(input, message).ok());
  return message;
}

template <typename Request>
oddswright::Producer<Request> Just(const Request& request) {
  return [left = std::optional(request)]() mutable { return std::exchange(left, std::nullopt); };
}

void AskForOdds(const Client& client) {
  Check(client.CalculateBingoOdds({})->one_card().mean().numerator() == "8491934");
  v1::CalculateBingoOddsRequest bingo;
  *bingo.mutable_pattern() = Read("XXXXX\n.....\n.....\n.....\n.....\n", io::ReadBingoPattern);
  Check(client.CalculateBingoOdds(bingo)->one_card().median() == 66);
  Check(io::IsBingoPicture("X.X/.X./X.X"));

  v1::CalculateBaccaratOddsRequest baccarat;
  const auto tie = client.ListPresets(Json<v1::ListPresetsRequest>(R"({"name": "tie"})"));
  *baccarat.add_bets() = Read(io::BetFileText(tie->baccarat_bets(0)), io::ReadBets).at(0);
  Check(client.CalculateBaccaratOdds(baccarat)->shoes(0).tie().ways() == 475627426473216);
  Check(client.CalculateRemovalEffects({})->results(0).effects_size() == 10);
  Check(io::OddsText(*io::ParseCommission("5%")) == io::OddsText(*io::ParseOdds("0.95:1")));

  v1::CalculatePairsOddsRequest pairs;
  *pairs.mutable_rules() = Read(R"({"copies": 0})", io::ReadPairsRules);
  Check(oddswright::FieldAtFault(client.CalculatePairsOdds(pairs).status()) == "rules.copies");
  Check(io::ParsePairsCards("3, L")->back() == io::kLuckCard);
}

void Simulate(const Client& client) {
  auto request = Json<v1::RunSimulationRequest>(R"({"experiment": {"pairs": {}}, "seed": 1})");
  const std::stop_source stop;
  const auto whole = client.RunSimulation(
      request, [](const v1::RunSimulationResponse& snapshot) { Check(snapshot.seed() == 1); },
      {.deadline = std::chrono::system_clock::now() + std::chrono::hours(1),
       .stop = stop.get_token()});
  Check(client.MergeSimulations({whole->checkpoint()})->completed_trials() == 10'000);

  v1::ReplayTrialRequest replay;
  *replay.mutable_experiment() = request.experiment();
  replay.set_seed(1);
  replay.set_trial(whole->pairs().best_trial());
  Check(io::ToJson(client.ReplayTrial(replay)->pairs(), io::JsonStyle::kOneLine) ==
        io::ToJson(whole->pairs().best_game(), io::JsonStyle::kOneLine));

  request.set_trials(1'000'000'000'000);
  const auto stopped = client.RunSimulation(request, [&](const auto&) { stop.request_stop(); },
                                            {.stop = stop.get_token()});
  Check(oddswright::PartialResult(stopped.status()).has_value());
}

io::CardFile MakeCards(const Client& client) {
  std::ostringstream csv;
  std::unique_ptr<io::CardWriter> writer;
  const auto write = [&](const v1::GenerateBingoCardsResponse& chunk) {
    if (!writer) writer = io::CardWriter::Start(io::CardFileKind::kCsv, chunk, csv).value();
    return writer->Write(chunk.cards());
  };
  Check(client.GenerateBingoCards({}, write).ok());
  Check(writer->Finish().ok());
  return Read(csv.str(), [](io::TextInput& input) { return io::ReadCardFile(input); });
}

void PlayBingo(const Client& client) {
  const io::CardFile file = MakeCards(client);
  Check(file.size() == 6 && file.LineOf(0) == 2 && file.format.balls() == 75);
  v1::AuditBingoCardsRequest audit;
  *audit.mutable_cards() = file.Cards();
  Check(client.AuditBingoCards(Just(audit))->valid_cards() == 6);

  oddswright::BingoRoom room(client);
  Check(room.Open({}).ok());
  Check(room.AddCards(file.Cards(0, 3))->room_cards() == 3);
  Check(room.SetView({})->leaders_size() == 3);
  Check(room.Call(io::ParseCalls("B5 I17")->at(1))->calls(0) == 17);
  Check(!room.Claim("1")->won());
  Check(room.TakeBack()->calls().empty());
  Check(Read("5\n17\n", io::ReadCallFile).balls.size() == 2);
}

void DrawRoads(const Client& client) {
  oddswright::TableSession table(client);
  Check(table.StartShoe()->snapshot());
  Check(table.AddHand(v1::WINNER_TIE).ok() && table.AddHand(v1::WINNER_BANKER).ok());
  const auto player = Json<v1::HandRecord>(R"({"winner": "WINNER_PLAYER"})");
  Check(table.AddHand(player).ok() && table.CorrectHand(1, player).ok() && table.VoidHand(0).ok());
  Check(table.DiscardCards(*io::ParseCards("Kh 7")).ok());
  const auto board = client.AnalyzeRoadmap(Json<v1::AnalyzeRoadmapRequest>(R"({"results":"PP"})"));
  Check(io::ToJson(table.board().big_road()) == io::ToJson(board->big_road()));
  Check(io::CardText(*io::ParseCard("kH")) == "Kh");

  io::TextInput log = io::TextInput::FromBytes("1 1 2 3");
  auto reader = io::HistoryReader::Create(
      log, {.codes = "1=B,2=P,3=T", .newest_first = false, .one_shoe = true});
  v1::AuditHistoryRequest audit;
  *audit.mutable_chunk() = reader->NextChunk()->value();
  Check(client.AuditHistory(Just(audit))->outcomes().banker() == 2);
  v1::EvaluateRoadSignalsRequest signals;
  *signals.mutable_chunk() = audit.chunk();
  Check(client.EvaluateRoadSignals(Just(signals))->shoes() == 1);
}

class BusyOnce : public oddswright::Connection {
 public:
  absl::StatusOr<v1::ListPresetsResponse> ListPresets(const v1::ListPresetsRequest&,
                                                      const CallOptions&) override {
    if (std::exchange(busy_, false)) return absl::UnavailableError("busy");
    return v1::ListPresetsResponse();
  }

 private:
  bool busy_ = true;
};

void ConnectOtherwise() {
  using std::chrono::milliseconds;
  const Client mocked(
      std::make_shared<BusyOnce>(),
      {.max_attempts = 2, .first_wait = milliseconds(1), .longest_wait = milliseconds(1)});
  Check(mocked.ListPresets({}).ok());

  Check(oddswright::ConnectRemote({.target = "127.0.0.1:1",
                                   .probability_target = "",
                                   .simulation_target = "",
                                   .roadmap_target = "",
                                   .tls = false,
                                   .ca_file = "",
                                   .certificate_file = "",
                                   .key_file = "",
                                   .server_name = "",
                                   .token_file = "",
                                   .max_request_bytes = 1 << 20})
            .ok());
  Check(v1::ProbabilityService::service_full_name() ==
        std::string("oddswright.v1.ProbabilityService"));
  Check(!oddswright::PinVectorTarget("an abacus").ok());
}

void Write() {
  Check(io::UnguardedCsvText(io::CsvText("=1")) == "=1");
  Check(io::HtmlText("<").starts_with('&'));
  Check(io::WriteFile("-", [](std::ostream& out) {
          out << failures << " checks of release 1.0's SDK failed\n";
          return absl::OkStatus();
        }).ok());
}

}  // namespace

int main() {
  const Client client(oddswright::ConnectEmbedded());
  for (const auto part : {AskForOdds, Simulate, PlayBingo, DrawRoads}) part(client);
  ConnectOtherwise();
  Write();
  return failures == 0 ? 0 : 1;
}
