#include "sdk/report/bingo/simulate_report.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "fmt/format.h"
#include "sdk/report/bingo/call_figures.h"
#include "sdk/report/bingo/rules_report.h"
#include "sdk/report/estimate_table.h"
#include "sdk/report/numbers.h"
#include "sdk/report/table.h"

namespace oddswright::report {
namespace {

constexpr int kBarWidth = 20;
constexpr int kSingleWinnerRows = 10;
constexpr double kFewestShown = 0.05;  // Expected games, for a value that did not come up.
constexpr double kFewestForZ = 5;
constexpr double kSignificant = 0.001;  // A p-value.

void PrintRoom(const v1::BingoResult& result, Report& out) {
  out.Title(
      fmt::format("Bingo, {}: {}", FormatText(result.format()), PatternText(result.pattern())));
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
  if (result.pattern().name().empty()) DrawPattern(result.format(), result.pattern(), out);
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

void PrintEstimates(const v1::BingoResult& result, Report& out) {
  EstimateTable table;
  table.Add("Mean winning call", result.winning_call().mean());
  if (result.cards() > 1) {
    table.Add("Mean winners", result.winners().mean());
    table.Add("Shared prize", result.shared_prize_chance(), Unit::kPercent);
  }
  if (result.has_finishing_correlation()) {
    table.Add("Correlation of two cards' finishes", result.finishing_correlation());
  }
  if (result.kinds_size() > 1) {
    for (const v1::BingoResult::KindRates& kind : result.kinds()) {
      table.Add("A winner has " + KindText(kind.kind()), kind.among_winners(), Unit::kPercent);
    }
  }
  out.Blank();
  table.Print(out);
}

std::vector<Series> CallsOf(const v1::BingoResult& result, const v1::BingoRoomOdds& room) {
  return {{"Exact", Series::kBars, ExactChancesOf(result.winning_call())},
          ApproximateCalls(room),
          {kSimulatedDots, Series::kDots, ChancesOf(result.winning_call())}};
}

// Neighbouring values of a histogram.
struct Bin {
  int first;
  int last;
  uint64_t games = 0;
  double exact = 0;
};

// A bin for each value up to `singles`, and from there each bin twice as wide as the last.
std::vector<Bin> BinsOf(const v1::SimulatedDistribution& histogram, int singles) {
  std::vector<Bin> bins;
  for (const v1::SimulatedDistribution::Point& point : histogram.points()) {
    const int value = point.value();
    if (bins.empty() || value > bins.back().last) {
      bins.push_back({value, value <= singles ? value : 2 * (value - 1)});
    }
    bins.back().games += point.count();
    bins.back().exact += point.chance().exact();
  }
  if (!bins.empty()) bins.back().last = histogram.points().rbegin()->value();
  return bins;
}

void PrintHistogram(const std::string& name, const v1::SimulatedDistribution& histogram,
                    int singles, double games, Report& out) {
  const std::vector<Bin> bins = BinsOf(histogram, singles);
  double tallest = 0;
  for (const Bin& bin : bins) tallest = std::max(tallest, static_cast<double>(bin.games));
  Table table({name, "Games", "Expected", "z", "Share", "Up to it", "|"});
  double so_far = 0;
  for (const Bin& bin : bins) {
    const auto count = static_cast<double>(bin.games);
    const double expected = games * bin.exact;
    const double variance = expected * (1 - bin.exact);
    so_far += count;
    if (bin.games == 0 && expected < kFewestShown) continue;
    table.Add({Grouped(bin.first) + (bin.last > bin.first ? " to " + Grouped(bin.last) : ""),
               Grouped(bin.games), histogram.mean().has_exact() ? Grouped(Fixed(expected, 1)) : "",
               variance >= kFewestForZ ? Fixed((count - expected) / std::sqrt(variance), 2) : "",
               Percent(count / games, 3), Percent(so_far / games, 3),
               Bar(count / tallest, kBarWidth)});
  }
  out.Blank();
  table.Print(out);
  if (!histogram.has_fit()) return;
  out.Paragraph(fmt::format(
      "The counts {} the exact odds ({}).",
      histogram.fit().p_value() < kSignificant ? "are unusually far from" : "agree with",
      TextOf(histogram.fit())));
}

void PrintPlayer(const v1::BingoStanding& player, Report& out) {
  out.Heading("A player with " + Counted(player.cards(), "card"));
  EstimateTable table;
  table.Add("Wins", player.win_rate(), Unit::kPercent);
  table.Add("Wins alone", player.sole_win_rate(), Unit::kPercent);
  table.Add("Prize share", player.prize_share(), Unit::kPercent);
  table.Print(out);
}

void PrintPayout(const v1::BingoResult& result, Report& out) {
  const v1::BingoResult::Payout& payout = result.payout();
  out.Heading("Prizes");
  EstimateTable table;
  for (const v1::BingoResult::PrizeRate& prize : payout.prizes()) {
    table.Add(PrizeText(prize.prize(), result.format()), prize.chance(), Unit::kPercent);
  }
  table.Add("Expected payout", payout.expected_payout());
  if (payout.has_return_to_player()) {
    table.Add(fmt::format("Return to player at {} a card", AmountText(payout.card_price())),
              payout.return_to_player(), Unit::kPercent);
  }
  table.Print(out);
}

}  // namespace

void PrintBingoSimulation(const v1::RunSimulationResponse& run, Listing listing,
                          const v1::BingoRoomOdds& room, Report& out) {
  const v1::BingoResult& result = run.bingo();
  const auto games = static_cast<double>(run.completed_trials());
  PrintRoom(result, out);
  if (games == 0) return;
  PrintEstimates(result, out);
  DrawCalls([&] { return CallsOf(result, room); }, out);
  PrintHistogram("Call", result.winning_call(), result.format().balls(), games, out);
  if (result.cards() > 1)
    PrintHistogram("Winners", result.winners(), kSingleWinnerRows, games, out);
  if (result.has_player()) PrintPlayer(result.player(), out);
  if (result.has_payout()) PrintPayout(result, out);
  PrintBingoStandings(result, listing, out);
  if (result.has_fairness()) PrintBingoFairness(result, out);
}

}  // namespace oddswright::report
