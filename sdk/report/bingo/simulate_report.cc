#include "sdk/report/bingo/simulate_report.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "fmt/format.h"
#include "sdk/report/bingo/call_figures.h"
#include "sdk/report/bingo/rules_report.h"
#include "sdk/report/distribution.h"
#include "sdk/report/estimate_table.h"
#include "sdk/report/numbers.h"
#include "sdk/report/table.h"

namespace oddswright::report {
namespace {

void PrintRoom(const v1::BingoResult& result, Report& out) {
  out.Title(BingoTitle(result.pattern(), result.format()));
  if (!result.cards_digest().empty()) {
    out.Line("{}, the same in every game", Counted(result.cards(), "given card"));
  } else if (result.single_tickets()) {
    out.Line("{}, dealt anew for each game", Counted(result.cards(), "single ticket"));
  } else if (result.format().balls() == 90) {
    out.Line("{}, dealt in strips for each game", Counted(result.cards(), "random ticket"));
  } else {
    out.Line("{}, dealt anew for each game", Counted(result.cards(), "random card"));
  }
  if (!result.calls().empty()) {
    out.Line("After {}: {}", Counted(result.calls_size(), "call"), fmt::join(result.calls(), " "));
  }
}

std::string KindText(v1::BingoShapeKind kind) {
  switch (kind) {
    case v1::BINGO_SHAPE_KIND_ROW:
      return "a row";
    case v1::BINGO_SHAPE_KIND_COLUMN:
      return "a column";
    case v1::BINGO_SHAPE_KIND_DIAGONAL:
      return "a diagonal";
    default:
      return "another shape";
  }
}

std::string AnswerOnGames(const v1::BingoResult& result) {
  std::string text;
  if (const auto& payout = result.payout(); payout.has_return_to_player()) {
    text += fmt::format("The return to player is {} at {} a card. ",
                        Stated(payout.return_to_player(), Unit::kPercent),
                        AmountText(payout.card_price()));
  } else if (result.has_payout()) {
    text += fmt::format("The expected payout is {}. ", Stated(payout.expected_payout()));
  }
  if (result.has_player()) {
    text += fmt::format("The chance that a player with {} wins is {}. ",
                        Counted(result.player().cards(), "card"),
                        Stated(result.player().win_rate(), Unit::kPercent));
  }
  if (result.has_fairness()) text += FairnessVerdict(result) + " ";
  return text +
         RoomAnswer(Counted(result.cards(), result.format().balls() == 90 ? "ticket" : "card"),
                    Stated(result.winning_call().mean()),
                    result.cards() > 1 ? Stated(result.winners().mean()) : "",
                    Stated(result.shared_prize_chance(), Unit::kPercent));
}

void PrintEstimates(const v1::BingoResult& result, Report& out) {
  EstimateTable table("A game");
  table.Add("Mean winning call", result.winning_call().mean());
  if (result.cards() > 1) {
    table.Add("Mean winners", result.winners().mean());
    table.Add("Chance of a shared prize", result.shared_prize_chance(), Unit::kPercent);
  }
  if (result.has_finishing_correlation()) {
    table.Add("Correlation of two cards' finishes", result.finishing_correlation());
  }
  if (result.kinds_size() > 1) {
    for (const v1::BingoResult::KindRates& kind : result.kinds()) {
      table.Add("Chance that a winner has " + KindText(kind.kind()), kind.among_winners(),
                Unit::kPercent);
    }
  }
  table.Print(out);
}

std::vector<Series> CallsOf(const v1::BingoResult& result, const v1::BingoRoomOdds& room) {
  return {{"Exact", Series::kBars, ExactChancesOf(result.winning_call())},
          ApproximateCalls(room),
          {kSimulatedDots, Series::kDots, ChancesOf(result.winning_call())}};
}

void PrintHistograms(const v1::BingoResult& result, Listing listing, const v1::BingoRoomOdds& room,
                     Report& out) {
  HistogramTable("When the games ended", "Call", result.winning_call(), StepsOfCalls(listing))
      .Print(out, [&] { DrawCalls([&] { return CallsOf(result, room); }, out); });
  if (listing == Listing::kEnds) PointToEveryCall(out);
  PrintFit(result.winning_call(), out);
  if (result.cards() == 1) return;
  HistogramTable("How many cards won", "Winners", result.winners(), Steps::kWidening).Print(out);
  PrintFit(result.winners(), out);
}

void PrintPlayer(const v1::BingoStanding& player, Report& out) {
  EstimateTable table("A player with " + Counted(player.cards(), "card"));
  table.Add("Chance of a win", player.win_rate(), Unit::kPercent);
  table.Add("Chance of winning alone", player.sole_win_rate(), Unit::kPercent);
  table.Add("Prize share", player.prize_share(), Unit::kPercent);
  table.Print(out);
}

void PrintPayout(const v1::BingoResult& result, Report& out) {
  const v1::BingoResult::Payout& payout = result.payout();
  EstimateTable table("Prizes");
  if (payout.has_return_to_player()) {
    table.Add("Return to player", payout.return_to_player(), Unit::kPercent);
  }
  table.Add("Expected payout", payout.expected_payout());
  for (const v1::BingoResult::PrizeRate& prize : payout.prizes()) {
    table.Add("Chance of " + PrizeText(prize.prize(), result.format()), prize.chance(),
              Unit::kPercent);
  }
  table.Print(out);
}

}  // namespace

void PrintBingoSimulation(const v1::RunSimulationResponse& run, Listing listing,
                          const v1::BingoRoomOdds& room, Report& out) {
  const v1::BingoResult& result = run.bingo();
  PrintRoom(result, out);
  if (run.completed_trials() == 0) return;
  out.Answer(AnswerOnGames(result));
  if (result.pattern().name().empty()) DrawPattern(result.format(), result.pattern(), out);
  if (result.has_payout()) PrintPayout(result, out);
  if (result.has_player()) PrintPlayer(result.player(), out);
  PrintEstimates(result, out);
  PrintBingoStandings(result, listing, out);
  if (result.has_fairness()) PrintBingoFairness(result, out);
  PrintHistograms(result, listing, room, out);
}

}  // namespace oddswright::report
