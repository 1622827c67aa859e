#include "sdk/report/baccarat/session_report.h"

#include <algorithm>
#include <string>
#include <vector>

#include "base/text.h"
#include "sdk/report/baccarat/dealing_text.h"
#include "sdk/report/baccarat/session_words.h"
#include "sdk/report/baccarat/simulate_figures.h"
#include "sdk/report/estimate_table.h"
#include "sdk/report/numbers.h"
#include "sdk/report/table.h"

namespace oddswright::report {
namespace {

constexpr int kBarWidth = 40;

std::string WayText(const v1::SideChoice& choice) {
  if (choice.has_pattern()) {
    return fmt::format("following each {}", NameIn(kPlayedPatterns, choice.pattern().pattern()));
  }
  if (choice.has_sequence()) {
    std::string letters;
    for (const int side : choice.sequence().sides())
      letters += side == v1::WINNER_BANKER ? 'B' : 'P';
    return "in the order " + letters;
  }
  return choice.last_result() == v1::SideChoice::LAST_RESULT_FOLLOW ? "following the last result"
                                                                    : "opposing the last result";
}

std::string SelectionText(const v1::BettingExperiment& rules) {
  if (rules.has_fixed_bet()) return Printable(rules.fixed_bet().name());
  const v1::SideChoice& choice = rules.side_choice();
  return Printable(fmt::format("{} or {}, {}", choice.banker_bet().name(),
                               choice.player_bet().name(), WayText(choice)));
}

void PrintTable(const v1::BettingExperiment& rules, Report& out) {
  std::string money = fmt::format("Unit {}, table limits {} to {}, bankroll {}", rules.unit(),
                                  rules.table_minimum(), rules.table_maximum(), rules.bankroll());
  if (rules.has_stop_loss()) money += ", stop-loss " + rules.stop_loss();
  if (rules.has_stop_win()) money += ", stop-win " + rules.stop_win();
  out.Line("{}", Printable(money));
  out.Line("{}", DealingText(rules.decks(), rules.procedure()));
}

std::string_view EndingText(v1::SessionEnding ending) {
  switch (ending) {
    case v1::SESSION_ENDING_RUIN:
      return "in ruin";
    case v1::SESSION_ENDING_STOP_LOSS:
      return "at the stop-loss";
    case v1::SESSION_ENDING_STOP_WIN:
      return "at the stop-win";
    default:
      return "after all its hands";
  }
}

std::string AnswerOnSessions(const v1::BettingResult& result) {
  if (!result.has_house_edge()) return "No bet was placed.";
  return fmt::format(
      "The mean profit of a session is {}, and the house edge on what was staked is {}. The chance "
      "of ending ahead is {}, and of ruin {}.",
      Stated(result.profit().mean()), Percent(result.house_edge()),
      Stated(result.chance_ahead(), Unit::kPercent),
      Stated(result.chance_of_ruin(), Unit::kPercent));
}

void PrintFigures(const v1::BettingResult& result, Report& out) {
  EstimateTable table("A session");
  if (result.has_loss_per_unit_staked()) {
    table.Add("Loss per unit staked", result.loss_per_unit_staked(), Unit::kPercent);
  }
  table.Add("Mean profit", result.profit().mean());
  table.Add("Chance of ending ahead", result.chance_ahead(), Unit::kPercent);
  table.Add("Chance of ending behind", result.chance_behind(), Unit::kPercent);
  for (const v1::BettingResult::Ending& ending : result.endings()) {
    if (ending.ending() == v1::SESSION_ENDING_ALL_HANDS) continue;
    table.Add(fmt::format("Chance of ending {}", EndingText(ending.ending())), ending.chance(),
              Unit::kPercent);
  }
  table.Add("Mean drawdown", result.drawdown().mean());
  table.Add("Mean staked", result.staked());
  table.Add("Mean bets placed", result.bets());
  table.Print(out);
}

std::string AnswerOnSystems(std::span<const v1::RunSimulationResponse> runs) {
  const auto [worst, best] = std::ranges::minmax_element(
      runs, {}, [](const auto& run) { return run.betting().profit().mean().value(); });
  const auto text_of = [](const v1::BettingResult& result) {
    return fmt::format("{} with {}", Stated(result.profit().mean()),
                       NameIn(kStakingSystems, result.experiment().staking()));
  };
  return fmt::format(
      "The mean profit of a session runs from {} to {}. A system changes how much is staked, and "
      "not "
      "the house edge on it.",
      text_of(worst->betting()), text_of(best->betting()));
}

void PrintPercentiles(const v1::BettingResult& result, Report& out) {
  Table table("Percentiles, rounded down to three digits", {"Percentile", "Profit", "Drawdown"});
  const auto& profits = result.profit().percentiles();
  const auto& drawdowns = result.drawdown().percentiles();
  for (int i = 0; i < std::min(profits.size(), drawdowns.size()); ++i) {
    table.Add({fmt::format("{}%", profits[i].percent()), Amount(profits[i].amount()),
               Amount(drawdowns[i].amount())});
  }
  table.Print(out);
}

void PrintBars(const v1::MoneyDistribution& profit, uint64_t sessions, Report& out) {
  double tallest = 1;
  for (const auto& bar : profit.bars())
    tallest = std::max(tallest, static_cast<double>(bar.count()));
  Table table("Profit of a session", {"From", "Below", "Sessions", "Share", "|"});
  for (const auto& bar : profit.bars()) {
    if (bar.count() == 0) continue;
    const auto count = static_cast<double>(bar.count());
    table.Add({Amount(bar.low()), Amount(bar.high()), Grouped(bar.count()),
               Chance(count / static_cast<double>(sessions), 2), Bar(count / tallest, kBarWidth)});
  }
  table.Print(out, [&] { out.Draw([&] { return ProfitFigure(profit, sessions); }); });
}

void PrintRecords(const v1::BettingResult& result, Report& out) {
  Table table(fmt::format("Extremes, which {} shows hand by hand", out.controls().replay),
              {"<", "Amount", "Session"});
  const auto add = [&](const std::string& label, const v1::SessionRecord& record) {
    table.Add({label, Amount(record.amount().value()), std::to_string(record.trial())});
  };
  add("Highest profit", result.highest_profit());
  add("Lowest profit", result.lowest_profit());
  add("Worst drawdown", result.worst_drawdown());
  table.Print(out);
}

}  // namespace

void PrintSessions(const v1::RunSimulationResponse& run, Report& out) {
  const v1::BettingResult& result = run.betting();
  const v1::BettingExperiment& rules = result.experiment();
  out.Title(fmt::format("Sessions of {}: {} on {}", Counted(rules.hands(), "hand"),
                        NameIn(kStakingSystems, rules.staking()), SelectionText(rules)));
  PrintTable(rules, out);
  if (run.completed_trials() == 0) return;
  out.Answer(AnswerOnSessions(result));
  PrintFigures(result, out);
  PrintPercentiles(result, out);
  PrintBars(result.profit(), run.completed_trials(), out);
  PrintRecords(result, out);
}

void PrintSessionTrace(const v1::ReplayTrialResponse& replay, Report& out) {
  const v1::BettingTrace& trace = replay.betting();
  const v1::BettingExperiment& rules = trace.experiment();
  out.Title(fmt::format("Session {} of seed {}: {} on {}", replay.trial(), replay.seed(),
                        NameIn(kStakingSystems, rules.staking()), SelectionText(rules)));
  PrintTable(rules, out);
  out.Answer(
      fmt::format("It ended {}, with a profit of {} on {} staked in {}; the drawdown was {}.",
                  EndingText(trace.ending()), Amount(trace.profit().value()).Text(),
                  Amount(trace.staked().value()).Text(), Counted(trace.bets(), "bet"),
                  Amount(trace.drawdown().value()).Text()));
  out.Draw([&] { return BalanceFigure(trace); });
  std::vector<std::string> headers = HandHeaders();
  headers.insert(headers.end(), {"<Bet", "Stake", "Net", "Balance", "<"});
  Table table("Every hand", headers);
  for (int i = 0; i < trace.steps_size(); ++i) {
    const v1::BettingTrace::Step& step = trace.steps(i);
    const bool new_shoe = i > 0 && step.shoe() != trace.steps(i - 1).shoe();
    std::vector<Cell> cells = HandCells(i + 1, step.hand());
    cells.insert(cells.end(), {step.bet(), step.has_bet() ? Amount(step.stake().value()) : "",
                               step.has_bet() ? SignedAmount(step.net().value()) : "",
                               Amount(step.balance().value()), new_shoe ? "new shoe" : ""});
    table.Add(cells);
  }
  table.Print(out);
  if (const int unlisted = trace.hands() - trace.steps_size(); unlisted > 0) {
    out.Line("... and {} more.", Counted(unlisted, "hand"));
  }
}

void PrintStakingComparison(std::span<const v1::RunSimulationResponse> runs, Report& out) {
  const v1::BettingExperiment& rules = runs.front().betting().experiment();
  out.Title(fmt::format("Sessions of {}: every staking system on {}",
                        Counted(rules.hands(), "hand"), SelectionText(rules)));
  PrintTable(rules, out);
  out.Answer(AnswerOnSystems(runs));
  Table table("The systems side by side",
              {"<System", "Ends ahead", "Ends in ruin", "Mean profit", "Mean staked",
               "Loss per unit staked", "House edge", "<"});
  Doubts doubts;
  for (const v1::RunSimulationResponse& run : runs) {
    const v1::BettingResult& result = run.betting();
    const EstimateCells loss = CellsOf(result.loss_per_unit_staked(), Unit::kPercent);
    const bool staked = result.has_house_edge();
    table.Add({std::string(NameIn(kStakingSystems, result.experiment().staking())),
               Percent(result.chance_ahead().value(), 1),
               Percent(result.chance_of_ruin().value(), 2), CellsOf(result.profit().mean()).value,
               CellsOf(result.staked()).value,
               staked ? loss.with_error + (loss.half_width.empty() ? " ± unknown" : "") : "",
               staked ? Percent(result.house_edge(), 3) : "",
               staked ? doubts.Note(result.loss_per_unit_staked()) : ""});
  }
  table.Print(out);
  doubts.Print(out);
  out.Draw([&] { return StakingProfitsFigure(runs); });
  out.Draw([&] { return StakingLossesFigure(runs); });
  out.Paragraph(fmt::format("{} of each, on the same cards; seed {}, scheme {}.",
                            Counted(runs.front().completed_trials(), "session"),
                            runs.front().seed(), Printable(runs.front().scheme())));
}

}  // namespace oddswright::report
