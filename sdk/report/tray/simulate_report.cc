#include <cstdint>
#include <string>

#include "oddswright/v1/simulation.pb.h"
#include "sdk/report/distribution.h"
#include "sdk/report/estimate_table.h"
#include "sdk/report/numbers.h"
#include "sdk/report/page/chart.h"
#include "sdk/report/selling/profit.h"
#include "sdk/report/simulation.h"
#include "sdk/report/table.h"
#include "sdk/report/tray/parts.h"
#include "sdk/report/tray/reports.h"

namespace oddswright::report {
namespace {

std::string SimulatedAnswer(const v1::TrayResult& result) {
  std::string text = fmt::format(
      "An order of {} receives {} on average{}.", Counted(result.rules().bags(), "bag"),
      Stated(result.received().mean()), ProfitClauses(result.profit(), result.pricing().price()));
  if (result.has_stock()) {
    text += fmt::format(
        " {}: {}.", StockLabel(result.stock()),
        result.stock().has_bags() ? StockText(result.stock()) : "these games are too few to tell");
  }
  return text;
}

void PrintCutGames(const v1::TrayResult& result, Report& out) {
  if (result.cut_games() == 0) return;
  out.Paragraph(
      fmt::format("Warning: {} still going after {} bags, and cut short there. The true "
                  "means and costs are higher than these, so no interval is given.",
                  Counted(result.cut_games(), "game was", "games were"), Grouped(result.cut_at())));
}

void PrintTrayEstimates(const v1::TrayResult& result, Report& out) {
  EstimateTable table("An order");
  table.Add("Mean bags received", result.received().mean());
  if (result.has_profit()) AddProfit(result.profit(), table);
  for (const v1::TrayResult::Event& event : result.events()) {
    table.Add(TrayEventName(event.event()) + ", times a game", event.count());
  }
  for (const v1::TrayResult::Event& event : result.events()) {
    table.Add(TrayEventName(event.event()) + ", bags earned", event.bags());
  }

  table.Print(out);
}

Figure TrayHistogramFigure(const v1::SimulatedDistribution& received) {
  Chart chart{.title = "Bags received in the games",
              .x = {.label = "Bags received", .whole = true},
              .y = {"Share of games", Unit::kPercent},
              .series = {{"Simulated", Series::kBars, ChancesOf(received)},
                         {"Exact", Series::kLine, ExactChancesOf(received)}}};
  TrimTails(chart.series);
  return Plot(chart);
}

void PrintTraySpread(const v1::TrayResult& result, Report& out) {
  const v1::SimulatedDistribution& received = result.received();
  HistogramTable("What the games received", "Bags received", received, Steps::kEven)
      .Print(out, [&] { out.Draw([&] { return TrayHistogramFigure(received); }); });
  PrintFit(received, out);
  int most = 0;
  for (const auto& point : received.points()) most = point.count() > 0 ? point.value() : most;
  out.Paragraph(fmt::format(
      "The standard deviation is {}. The longest game, trial {}, received {}; "
      "{} shows it.{}",
      Fixed(received.standard_deviation(), 3), result.longest_trial(), Counted(most, "bag"),
      out.controls().replay,
      received.mean().has_exact() ? "" : " The exact odds of these rules were not worked out."));
}

}  // namespace

void PrintTraySimulation(const v1::RunSimulationResponse& run, Report& out) {
  const v1::TrayResult& result = run.tray();
  const bool played = run.completed_trials() > 0;
  out.Title(fmt::format("The tray (对对碰): {}", Counted(run.completed_trials(), "game")));
  if (played) out.Answer(SimulatedAnswer(result));
  PrintTrayWarning(result.growth(), out);
  PrintCutGames(result, out);
  if (played) PrintTrayEstimates(result, out);
  PrintTrayRules(result.rules(), result.growth(), result.pricing(), out);
  if (played) PrintTraySpread(result, out);
}

void PrintTrayBundles(std::span<const v1::RunSimulationResponse> runs, Report& out) {
  out.Title(fmt::format("The tray (对对碰): {}", Counted(runs.size(), "bundle")));
  std::string answer;
  Table table("Side by side", {"Bought", "Mean received", "Price", "Break-even price",
                               "Expected profit", "Chance of a loss", "Bags to stock"});
  for (const v1::RunSimulationResponse& run : runs) {
    const v1::TrayResult& result = run.tray();
    const v1::SimulatedProfit& profit = result.profit();
    const bool priced = profit.has_expected_profit();
    answer += (answer.empty() ? "" : " ") + SimulatedAnswer(result);
    table.Add({Grouped(result.rules().bags()), CellsOf(result.received().mean()).with_error,
               result.pricing().price(),
               result.has_profit() ? CellsOf(profit.break_even_price()).with_error : "",
               priced ? CellsOf(profit.expected_profit()).with_error : "",
               priced ? CellsOf(profit.loss_chance(), Unit::kPercent).with_error : "",
               result.has_stock() ? StockText(result.stock()) : ""});
  }
  out.Answer(answer);
  table.Print(out);
  for (const v1::RunSimulationResponse& run : runs) {
    out.Blank();
    PrintRun(run, {.game = v1::Experiment::kTray}, out);
  }
}

}  // namespace oddswright::report
