#include "sdk/report/baccarat/simulate_report.h"

#include <string>
#include <utility>
#include <vector>

#include "base/text.h"
#include "fmt/format.h"
#include "sdk/report/baccarat/dealing_text.h"
#include "sdk/report/baccarat/simulate_figures.h"
#include "sdk/report/estimate_table.h"
#include "sdk/report/numbers.h"
#include "sdk/report/table.h"

namespace oddswright::report {
namespace {

using LabelledMean = std::pair<std::string, const v1::BaccaratHandMean*>;

std::vector<LabelledMean> MeansOf(const v1::BaccaratResult& result) {
  std::vector<LabelledMean> means = {{"Banker wins", &result.banker_wins()},
                                     {"Player wins", &result.player_wins()},
                                     {"Ties", &result.ties()}};
  for (const v1::BaccaratBetResult& bet : result.bets()) {
    means.emplace_back("Return on " + bet.name(), &bet.net_return());
  }
  return means;
}

void PrintWholeShoes(const v1::BaccaratResult& result, Report& out) {
  out.Heading(fmt::format("Whole shoes: {}", Counted(result.hands(), "hand")));
  Table table({"<", "Simulated", "95% interval", "Fresh shoe", "Cut-card effect", "<"});
  Doubts doubts;
  const v1::Estimate& hands = result.hands_per_shoe().mean();
  table.Add({"Hands a shoe", TextOf(hands).value, IntervalText(hands), "", "", doubts.Note(hands)});
  for (const auto& [label, mean] : MeansOf(result)) {
    const v1::Estimate& whole = mean->whole_shoes();
    const EstimateText effect = TextOf(mean->cut_card_effect(), Unit::kPercent);
    table.Add({label, TextOf(whole, Unit::kPercent).value, IntervalText(whole, Unit::kPercent),
               Percent(mean->fresh_shoe().value()),
               effect.half_width.empty() ? "" : effect.value + " " + effect.half_width,
               doubts.Note(whole)});
  }
  table.Print(out);
  if (result.experiment().exact_edges()) {
    out.Paragraph("The cut-card effects come from exact edges, not from what the bets won.");
  }
  doubts.Print(out);
}

void PrintFirstHands(const v1::BaccaratResult& result, Report& out) {
  out.Heading("First hand of each shoe");
  EstimateTable table;
  for (const auto& [label, mean] : MeansOf(result)) {
    table.Add(label, mean->first_hand(), Unit::kPercent);
  }
  table.Print(out);
}

std::string StrategyText(const v1::BaccaratExperiment& rules) {
  if (rules.has_perfect_play()) return "whenever its exact edge is positive";
  return fmt::format("at a true count of {} or more, with tags {}", rules.count().trigger(),
                     fmt::join(rules.count().tags(), ","));
}

void PrintStrategy(const v1::BaccaratExperiment& rules, const v1::BaccaratBetResult& bet,
                   Report& out) {
  out.Heading(fmt::format("Betting {} {}", Printable(bet.name()), StrategyText(rules)));
  const v1::BaccaratStrategyResult& played = bet.strategy();
  EstimateTable table;
  table.Add("Hands bet on", played.bet_rate(), Unit::kPercent);
  if (played.has_edge()) table.Add("Edge on those", played.edge(), Unit::kPercent);
  table.Add("Units won a shoe", played.units_per_shoe());
  table.Add("Units won in 100 hands", played.units_per_hundred_hands());
  if (played.has_expected_edge()) {
    table.Add("Edge, by the exact odds", played.expected_edge(), Unit::kPercent);
    table.Add("Units a shoe, by the exact odds", played.expected_units_per_shoe());
  }
  table.Print(out);
}

// With a strategy, a bet's result is shown only where it was placed.
void AddBetCells(const v1::BaccaratTrace::Settlement& bet, std::vector<std::string>& cells) {
  cells.push_back(bet.has_edge() ? Percent(bet.edge(), 2) : "");
  cells.push_back(!bet.has_placed() || bet.placed() ? SignedMoneyText(bet.net().value()) : ".");
}

}  // namespace

void PrintShoes(const v1::RunSimulationResponse& run, Report& out) {
  const v1::BaccaratResult& result = run.baccarat();
  const v1::BaccaratExperiment& rules = result.experiment();
  out.Title("Baccarat: " + DealingText(rules.decks(), rules.procedure()));
  PrintWholeShoes(result, out);
  out.Draw([&] { return ReturnsFigure(result); });
  PrintFirstHands(result, out);
  for (const v1::BaccaratBetResult& bet : result.bets()) {
    if (bet.has_strategy()) PrintStrategy(rules, bet, out);
  }
  if (rules.has_count() || rules.has_perfect_play())
    out.Draw([&] { return StrategyFigure(result); });
}

void PrintShoeTrace(const v1::ReplayTrialResponse& replay, Report& out) {
  const v1::BaccaratTrace& trace = replay.baccarat();
  const v1::BaccaratExperiment& rules = trace.experiment();
  out.Title(fmt::format("Shoe {} of seed {}: {}", replay.trial(), replay.seed(),
                        DealingText(rules.decks(), rules.procedure())));
  out.Line("The cut card has {} behind it.", Counted(trace.cut(), "card"));
  if (!trace.burned().empty()) out.Line("Burned, the first face up: {}", CardsText(trace.burned()));
  out.Draw([&] { return ShoeTraceFigure(trace); });
  out.Blank();

  std::vector<std::string> headers = HandHeaders();
  headers.emplace_back("True count");
  for (const v1::BaccaratBet& bet : rules.bets()) {
    headers.insert(headers.end(), {"Edge", "> " + bet.name()});
  }
  Table table(headers);
  int number = 0;
  for (const v1::BaccaratTrace::Step& step : trace.steps()) {
    std::vector<std::string> cells = HandCells(++number, step.hand());
    cells.push_back(step.has_true_count() ? Fixed(step.true_count(), 2) : "");
    for (const v1::BaccaratTrace::Settlement& bet : step.bets()) AddBetCells(bet, cells);
    table.Add(cells);
  }
  table.Print(out);
}

}  // namespace oddswright::report
