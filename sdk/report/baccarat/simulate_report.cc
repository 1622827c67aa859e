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
  std::vector<LabelledMean> means;
  for (const v1::BaccaratBetResult& bet : result.bets()) {
    means.emplace_back("Return on " + bet.name(), &bet.net_return());
  }
  means.insert(means.end(), {{"Banker wins", &result.banker_wins()},
                             {"Player wins", &result.player_wins()},
                             {"Ties", &result.ties()}});
  return means;
}

std::string AnswerOnShoes(const v1::BaccaratResult& result) {
  std::vector<std::pair<double, std::string>> played;
  std::vector<std::pair<double, std::string>> flat;
  for (const v1::BaccaratBetResult& bet : result.bets()) {
    const std::string on = " on " + Printable(bet.name());
    const v1::Estimate& won = bet.strategy().units_per_shoe();
    const v1::Estimate& net = bet.net_return().whole_shoes();
    if (bet.has_strategy()) played.emplace_back(won.value(), Stated(won) + on);
    flat.emplace_back(net.value(), Stated(net, Unit::kPercent) + on);
  }
  const std::string strategy = "In units a shoe, the strategy's win " + IsOrRunsFrom(played) + ". ";
  return fmt::format("{}Betting whenever one can, the net return {}.",
                     played.empty() ? "" : strategy, IsOrRunsFrom(flat));
}

void PrintWholeShoes(const v1::BaccaratResult& result, Report& out) {
  Table table("Whole shoes: " + Counted(result.hands(), "hand"),
              {"<", "Simulated", "95% interval", "Fresh shoe", "Cut-card effect", "<"});
  Doubts doubts;
  for (const auto& [label, mean] : MeansOf(result)) {
    const EstimateCells whole = CellsOf(mean->whole_shoes(), Unit::kPercent);
    const EstimateCells effect = CellsOf(mean->cut_card_effect(), Unit::kPercent);
    table.Add({label, whole.value, whole.interval, Percent(mean->fresh_shoe().value()),
               effect.half_width.empty() ? "" : effect.with_error,
               doubts.Note(mean->whole_shoes())});
  }
  const v1::Estimate& hands = result.hands_per_shoe().mean();
  table.Add(
      {"Hands a shoe", CellsOf(hands).value, CellsOf(hands).interval, "", "", doubts.Note(hands)});
  table.Print(out);
  if (result.experiment().exact_edges()) {
    out.Paragraph("The cut-card effects come from exact edges, not from what the bets won.");
  }
  doubts.Print(out);
}

void PrintFirstHands(const v1::BaccaratResult& result, Report& out) {
  EstimateTable table("First hand of each shoe");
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
  const v1::BaccaratStrategyResult& played = bet.strategy();
  EstimateTable table(fmt::format("Betting {} {}", bet.name(), StrategyText(rules)));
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

std::string AnswerOnOneShoe(const v1::BaccaratTrace& trace) {
  std::vector<std::string> results;
  for (int bet = 0; bet < trace.experiment().bets_size(); ++bet) {
    double net = 0;
    for (const v1::BaccaratTrace::Step& step : trace.steps()) {
      const v1::BaccaratTrace::Settlement& settled = step.bets(bet);
      if (!settled.has_placed() || settled.placed()) net += settled.net().value();
    }
    results.push_back(SignedAmount(net).Text() + " on " +
                      Printable(trace.experiment().bets(bet).name()));
  }
  return fmt::format("After its {}, the bettor stands at {}.", Counted(trace.steps_size(), "hand"),
                     Listed(results));
}

// With a strategy, a bet's result is shown only where it was placed.
void AddBetCells(const v1::BaccaratTrace::Settlement& bet, std::vector<Cell>& cells) {
  cells.emplace_back(bet.has_edge() ? Percent(bet.edge(), 2) : "");
  cells.emplace_back(!bet.has_placed() || bet.placed() ? SignedAmount(bet.net().value()) : ".");
}

}  // namespace

void PrintShoes(const v1::RunSimulationResponse& run, Report& out) {
  const v1::BaccaratResult& result = run.baccarat();
  const v1::BaccaratExperiment& rules = result.experiment();
  out.Title("Baccarat: " + DealingText(rules.decks(), rules.procedure()));
  if (run.completed_trials() == 0) return;
  out.Answer(AnswerOnShoes(result));
  for (const v1::BaccaratBetResult& bet : result.bets()) {
    if (bet.has_strategy()) PrintStrategy(rules, bet, out);
  }
  if (rules.has_count() || rules.has_perfect_play())
    out.Draw([&] { return StrategyFigure(result); });
  PrintWholeShoes(result, out);
  out.Draw([&] { return ReturnsFigure(result); });
  PrintFirstHands(result, out);
}

void PrintShoeTrace(const v1::ReplayTrialResponse& replay, Report& out) {
  const v1::BaccaratTrace& trace = replay.baccarat();
  const v1::BaccaratExperiment& rules = trace.experiment();
  out.Title(fmt::format("Shoe {} of seed {}: {}", replay.trial(), replay.seed(),
                        DealingText(rules.decks(), rules.procedure())));
  PrintCutAndBurn(trace.cut(), trace.burned(), out);
  out.Answer(AnswerOnOneShoe(trace));
  out.Draw([&] { return ShoeTraceFigure(trace); });

  std::vector<std::string> headers = HandHeaders();
  headers.emplace_back("True count");
  for (const v1::BaccaratBet& bet : rules.bets()) {
    headers.insert(headers.end(), {"Edge", "> " + bet.name()});
  }
  Table table("The shoe, hand by hand", headers);
  int number = 0;
  for (const v1::BaccaratTrace::Step& step : trace.steps()) {
    std::vector<Cell> cells = HandCells(++number, step.hand());
    cells.emplace_back(step.has_true_count() ? Fixed(step.true_count(), 2) : "");
    for (const v1::BaccaratTrace::Settlement& bet : step.bets()) AddBetCells(bet, cells);
    table.Add(cells);
  }
  table.Print(out);
}

}  // namespace oddswright::report
