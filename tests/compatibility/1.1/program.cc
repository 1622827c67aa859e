// A program written against what release 1.1 added to the SDK. It must keep building and passing,
// unchanged.

#include <chrono>
#include <cmath>
#include <iostream>
#include <memory>
#include <source_location>
#include <sstream>
#include <string>

#include "oddswright/io/baccarat_bets.h"
#include "oddswright/io/bingo_card_writer.h"
#include "oddswright/io/bingo_cards.h"
#include "oddswright/io/bingo_programme.h"
#include "oddswright/io/history.h"
#include "oddswright/io/json.h"
#include "oddswright/io/tray.h"
#include "oddswright/oddswright.h"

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

template <typename Message>
Message Json(const std::string& text) {
  Message message;
  io::TextInput input = io::TextInput::FromBytes(text);
  Check(io::ReadJson(input, message).ok());
  return message;
}

v1::BingoNight CornersForTen() {
  io::TextInput input = io::TextInput::FromBytes(
      R"({"cards": 20, "price": "1", "prizes": [{"pattern": "corners", "amount": "10"}]})");
  return io::ReadBingoProgramme(input).value();
}

void PriceGames(const Client& client) {
  v1::PriceBingoProgrammeRequest bingo;
  *bingo.mutable_games() = CornersForTen().games();
  const auto night = client.PriceBingoProgramme(bingo)->result().night();
  Check(std::abs(night.payout().return_to_player().value() - 0.5) < 1e-9);

  const auto tray = client.CalculateTrayOdds(Json<v1::CalculateTrayOddsRequest>(
      R"({"rules": {"pair": 0, "line": 0, "family": 0, "clear": 0, "wish": 0}})"));
  Check(tray->bundles(0).received().median() == 10);
  Check(io::ParseTrayPieces("Red, H").front() == "red");

  const auto risk = client.CalculateBaccaratRisk(
      Json<v1::CalculateBaccaratRiskRequest>(R"({"stakes": ["20"], "hands": 10})"));
  Check(risk->worst_hand().numerator() == "-19");

  const auto design = client.DesignBaccaratBet(
      Json<v1::DesignBaccaratBetRequest>(R"({"bet": {"name": "tie"}, "houseEdge": "4.8%"})"));
  Check(io::PayoutText(design->tables(0).bet().lines(0)) == "9:1");
}

void PlayBingo(const Client& client) {
  io::TextInput cards = io::TextInput::FromBytes(
      "title,b1,b2,b3,b4,b5,i1,i2,i3,i4,i5,n1,n2,n3,n4,n5,g1,g2,g3,g4,g5,o1,o2,o3,o4,o5\n"
      "A1,1,2,3,4,5,16,17,18,19,20,31,32,0,34,35,46,47,48,49,50,61,62,63,64,65\n");
  cards.Choose({.worksheet = "", .columns = {"id=title"}});
  const io::CardFile file = io::ReadCardFileToAudit(cards).value();
  Check(file.bad_cards.empty() && !file.summary.empty() && cards.note().empty());

  auto open = Json<v1::WatchBingoRoomRequest::Open>(R"({"playOn": true})");
  *open.mutable_programme() = CornersForTen().games(0);
  oddswright::BingoRoom room(client);
  Check(room.Open(open).ok() && room.AddCards(file.Cards()).ok());
  Check(room.SetSold("A1").ok() && room.VoidCard("A1").ok() && room.RestoreCard("A1").ok());
  Check(!room.Accept("A1").ok());
  for (const int ball : {1, 5, 61, 65}) Check(room.Call(ball).ok());
  Check(room.Accept("A1", 0).ok() && room.Claim("A1")->won());
}

void PrintCards(const Client& client) {
  const io::CardPrinting printing{.title = "Fete", .date = "May", .series = "A", .per_sheet = 2};
  Check(io::CheckCardPrinting(printing).ok());
  std::ostringstream page;
  const auto print = [&](const v1::GenerateBingoCardsResponse& chunk) {
    return io::CardWriter::Start(io::CardFileKind::kPage, chunk, page, printing)
        .value()
        ->Write(chunk.cards());
  };
  Check(client.GenerateBingoCards({}, print).ok());
  Check(page.str().find("Fete") != std::string::npos);
}

void FollowTable(const Client& client) {
  io::TextInput log = io::TextInput::FromBytes("winner,tie stake\nB,5\n?,5\nT,5\n");
  io::HistoryOptions options;
  options.shoes = io::HistoryOptions::Shoes::kUnsaid;
  options.keep_bad_rows = true;
  options.bets = {"tie"};
  auto reader = io::HistoryReader::Create(log, options);
  std::ostringstream json;
  io::WriteJson(reader->NextChunk()->value(), json, io::JsonStyle::kOneLine);
  Check(Json<v1::HistoryChunk>(json.str()).bad_rows_size() == 1 && !reader->Summary().empty());

  oddswright::TableSession table(client);
  Check(table.StartShoe().ok() && table.NextShoe({})->snapshot());
}

class Traced : public oddswright::Connection {
 public:
  absl::StatusOr<v1::CalculateTrayOddsResponse> CalculateTrayOdds(
      const v1::CalculateTrayOddsRequest&, const CallOptions& options) override {
    return absl::NotFoundError(options.request_id + options.traceparent);
  }
};

void ConnectOtherwise() {
  oddswright::RetryPolicy policy;
  policy.patience = std::chrono::seconds(1);
  CallOptions options;
  options.request_id = "mine";
  options.on_wait = [](const absl::Status&) { Check(false); };
  const Client client(std::make_shared<Traced>(), policy);
  Check(client.CalculateTrayOdds({}, options).status().message() == "mine");
}

}  // namespace

int main() {
  const Client client(oddswright::ConnectEmbedded());
  for (const auto part : {PriceGames, PlayBingo, PrintCards, FollowTable}) part(client);
  ConnectOtherwise();
  std::cout << failures << " checks of release 1.1's SDK failed\n";
  return failures == 0 ? 0 : 1;
}
