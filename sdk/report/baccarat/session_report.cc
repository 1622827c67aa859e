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

void PrintFigures(const v1::BettingResult& result, Report& out) {
  out.Blank();
  EstimateTable table;
  if (result.has_loss_per_unit_staked()) {
    table.Add("Loss per unit staked", result.loss_per_unit_staked(), Unit::kPercent);
  }
  table.Add("Mean profit", result.profit().mean());
  table.Add("Ends ahead", result.chance_ahead(), Unit::kPercent);
  table.Add("Ends behind", result.chance_behind(), Unit::kPercent);
  for (const v1::BettingResult::Ending& ending : result.endings()) {
    if (ending.ending() == v1::SESSION_ENDING_ALL_HANDS) continue;
    table.Add(fmt::format("Ends {}", EndingText(ending.ending())), ending.chance(), Unit::kPercent);
  }
  table.Add("Mean drawdown", result.drawdown().mean());
  table.Add("Mean staked", result.staked());
  table.Add("Mean bets placed", result.bets());
  table.Print(out);
  out.Blank();
  if (result.has_house_edge()) {
    out.Line("The house edge on what was staked is {}.", Percent(result.house_edge()));
  } else {
    out.Line("No bet was placed.");
  }
}

void PrintPercentiles(const v1::BettingResult& result, Report& out) {
  out.Heading("Percentiles");
  std::vector<std::string> headers = {"<"};
  for (const auto& percentile : result.profit().percentiles()) {
    headers.push_back(fmt::format("{}%", percentile.percent()));
  }
  Table table(headers);
  const auto add = [&](const std::string& label, const v1::MoneyDistribution& amounts) {
    std::vector<std::string> cells = {label};
    for (const auto& percentile : amounts.percentiles()) {
      cells.push_back(MoneyText(percentile.amount()));
    }
    table.Add(cells);
  };
  add("Profit", result.profit());
  add("Drawdown", result.drawdown());
  table.Print(out);
}

void PrintBars(const v1::MoneyDistribution& profit, uint64_t sessions, Report& out) {
  out.Heading("Profit of a session");
  out.Draw([&] { return ProfitFigure(profit, sessions); });
  double tallest = 1;
  for (const auto& bar : profit.bars())
    tallest = std::max(tallest, static_cast<double>(bar.count()));
  Table table({"From", "Below", "Sessions", "Share", "|"});
  for (const auto& bar : profit.bars()) {
    const auto count = static_cast<double>(bar.count());
    table.Add({MoneyText(bar.low()), MoneyText(bar.high()), Grouped(bar.count()),
               Percent(count / static_cast<double>(sessions), 2), Bar(count / tallest, kBarWidth)});
  }
  table.Print(out);
}

void PrintRecords(const v1::BettingResult& result, Report& out) {
  out.Heading(fmt::format("Extremes, which {} shows hand by hand", out.controls().replay));
  Table table({"<", "Amount", "Session"});
  const auto add = [&](const std::string& label, const v1::SessionRecord& record) {
    table.Add({label, MoneyText(record.amount().value()), std::to_string(record.trial())});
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
  out.Draw([&] { return BalanceFigure(trace); });
  out.Blank();
  std::vector<std::string> headers = HandHeaders();
  headers.insert(headers.end(), {"<Bet", "Stake", "Net", "Balance", "<"});
  Table table(headers);
  for (int i = 0; i < trace.steps_size(); ++i) {
    const v1::BettingTrace::Step& step = trace.steps(i);
    const bool new_shoe = i > 0 && step.shoe() != trace.steps(i - 1).shoe();
    std::vector<std::string> cells = HandCells(i + 1, step.hand());
    cells.insert(cells.end(), {step.bet(), step.has_bet() ? MoneyText(step.stake().value()) : "",
                               step.has_bet() ? SignedMoneyText(step.net().value()) : "",
                               MoneyText(step.balance().value()), new_shoe ? "new shoe" : ""});
    table.Add(cells);
  }
  table.Print(out);
  if (const int unlisted = trace.hands() - trace.steps_size(); unlisted > 0) {
    out.Line("... and {} more.", Counted(unlisted, "hand"));
  }
  out.Paragraph(
      fmt::format("It ended {}, with a profit of {} on {} staked in {}; the drawdown was {}.",
                  EndingText(trace.ending()), MoneyText(trace.profit().value()),
                  MoneyText(trace.staked().value()), Counted(trace.bets(), "bet"),
                  MoneyText(trace.drawdown().value())));
}

void PrintStakingComparison(std::span<const v1::RunSimulationResponse> runs, Report& out) {
  const v1::BettingExperiment& rules = runs.front().betting().experiment();
  out.Title(fmt::format("Sessions of {}: every staking system on {}",
                        Counted(rules.hands(), "hand"), SelectionText(rules)));
  PrintTable(rules, out);
  out.Blank();
  Table table({"<System", "Ends ahead", "Ruin", "Mean profit", "Mean staked",
               "Loss per unit staked", "House edge", "<"});
  Doubts doubts;
  for (const v1::RunSimulationResponse& run : runs) {
    const v1::BettingResult& result = run.betting();
    const EstimateText loss = TextOf(result.loss_per_unit_staked(), Unit::kPercent);
    const bool staked = result.has_house_edge();
    table.Add(
        {std::string(NameIn(kStakingSystems, result.experiment().staking())),
         Percent(result.chance_ahead().value(), 1), Percent(result.chance_of_ruin().value(), 2),
         TextOf(result.profit().mean()).value, TextOf(result.staked()).value,
         staked ? loss.value + " " + (loss.half_width.empty() ? "± unknown" : loss.half_width) : "",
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
