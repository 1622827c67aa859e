#include <string>
#include <utility>
#include <vector>

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "oddswright/io/playing_cards.h"
#include "oddswright/v1/baccarat_odds.pb.h"
#include "sdk/cli/baccarat/bet_flags.h"
#include "sdk/cli/baccarat/commands.h"
#include "sdk/cli/baccarat/lab_sheet_flags.h"
#include "sdk/report/baccarat/bet_text.h"
#include "sdk/report/baccarat/odds_report.h"

namespace oddswright::cli {
namespace {

using Request = v1::CalculateBaccaratOddsRequest;
using Response = v1::CalculateBaccaratOddsResponse;
using CardList = google::protobuf::RepeatedPtrField<v1::PlayingCard>;

absl::Status AddCards(const std::string& text, CardList& list) {
  ASSIGN_OR_RETURN(const std::vector<v1::PlayingCard> cards, io::ParseCards(text));
  list.Add(cards.begin(), cards.end());
  return absl::OkStatus();
}

void AddShoeFlags(Command& command, Request& request) {
  command.Option<int>("--decks", "N", "Decks in the shoe (default 8)", [&request](int decks) {
    if (request.shoes().empty()) request.add_shoes();
    for (v1::BaccaratShoe& shoe : *request.mutable_shoes()) shoe.set_decks(decks);
  });
  auto& replaced = command.State<bool>();
  command
      .Option<std::vector<int>>(
          "--shoe", "COUNTS",
          "The cards left: 13 counts, ace to king; or 52, each rank's c, d, h, s. Repeat it for "
          "more shoes",
          [&request, &replaced](const std::vector<int>& counts) {
            if (!std::exchange(replaced, true)) request.clear_shoes();
            request.add_shoes()->mutable_counts()->Add(counts.begin(), counts.end());
          })
      .Repeatable()
      .Excludes("--decks");
  command
      .Option<std::string>("--seen", "CARDS", "Cards that have left the shoe, such as A,10,Kh",
                           [&request](const std::string& cards) -> absl::Status {
                             if (request.shoes().empty()) request.add_shoes();
                             for (v1::BaccaratShoe& shoe : *request.mutable_shoes()) {
                               RETURN_IF_ERROR(AddCards(cards, *shoe.mutable_seen()));
                             }
                             return absl::OkStatus();
                           })
      .Repeatable();
}

void AddTableFlags(Command& command, Request& request) {
  command.Option<std::string>("--player", "CARDS", "Player's cards so far in this hand",
                              [&request](const std::string& cards) {
                                request.mutable_table()->clear_player();
                                return AddCards(cards, *request.mutable_table()->mutable_player());
                              });
  command.Option<std::string>("--banker", "CARDS", "Banker's cards so far in this hand",
                              [&request](const std::string& cards) {
                                request.mutable_table()->clear_banker();
                                return AddCards(cards, *request.mutable_table()->mutable_banker());
                              });
}

void WarnOfDeadLines(const Response& response) {
  for (const Response::DeadLine& dead : response.dead_lines()) {
    const v1::BaccaratBet& bet = response.bets(dead.bet());
    Warn(fmt::format("in the bet {}, {} can never pay: {}", Quoted(bet.name()),
                     Quoted(report::LineLabel(bet, dead.line())),
                     dead.reason() == Response::DeadLine::REASON_SHADOWED
                         ? "earlier lines settle every hand that it would"
                         : "no hand meets its condition"));
  }
}

struct CsvFlags {
  bool wanted = false;
  bool byte_order_mark = false;
};

absl::Status Run(Request request, const BetFlags& bets, const LabSheetFlags& lab, CsvFlags csv,
                 Context& context) {
  if (csv.wanted && context.json()) return InvalidField("--csv", "it cannot go with --json");
  if (csv.byte_order_mark && !csv.wanted) return InvalidField("--bom", "it needs --csv");
  if (csv.wanted || request.shoes_size() <= 1) request.set_include_sheets(true);
  const absl::StatusOr<Response> response =
      context.client().CalculateBaccaratOdds(request, context.call());
  RETURN_IF_ERROR(bets.NamingTheFile(response.status()));
  RETURN_IF_ERROR(lab.Write(*response, context));
  absl::Status status =
      context.WritePage([&](report::Report& page) { report::PrintBaccaratOdds(*response, page); });
  if (csv.byte_order_mark) context.out().stream() << "\uFEFF";
  status.Update(context.Answer(
      response, csv.wanted ? report::PrintBaccaratOddsCsv : report::PrintBaccaratOdds));
  WarnOfDeadLines(*response);
  return status;
}

}  // namespace

void AddBaccaratOdds(Command& baccarat) {
  Command& command =
      baccarat.Subcommand("odds", "The exact odds of any bets on the next hand from any shoe",
                          "oddswright baccarat odds --decks 6 --seen 8,9,9,K --bet dragon-7");
  auto& request = command.Request<Request>();
  AddShoeFlags(command, request);
  AddTableFlags(command, request);
  const BetFlags& bets =
      BetFlags::AddTo(command, [&request]() -> BetList& { return *request.mutable_bets(); });
  command.Flag("--totals", "Add the table of final totals",
               [&request] { request.set_include_totals(true); });
  command.Flag("--sheets", "With several shoes, give each its full sheets",
               [&request] { request.set_include_sheets(true); });
  auto& csv = command.State<CsvFlags>();
  command.Flag("--csv", "Write the sheets as CSV", [&csv] { csv.wanted = true; });
  command.Flag("--bom", "Start the CSV with a byte-order mark, which Excel needs to read Chinese",
               [&csv] { csv.byte_order_mark = true; });
  const LabSheetFlags& lab = LabSheetFlags::AddTo(command);
  command.OfferPage();
  command.Run([&](Context& context) { return Run(request, bets, lab, csv, context); });
}

}  // namespace oddswright::cli
