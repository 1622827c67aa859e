#include "sdk/report/simulation.h"

#include <vector>

#include "base/text.h"
#include "fmt/format.h"
#include "sdk/report/baccarat/count_report.h"
#include "sdk/report/baccarat/session_report.h"
#include "sdk/report/baccarat/simulate_report.h"
#include "sdk/report/bingo/programme_report.h"
#include "sdk/report/bingo/simulate_report.h"
#include "sdk/report/estimate_table.h"
#include "sdk/report/numbers.h"
#include "sdk/report/pairs/reports.h"
#include "sdk/report/tray/reports.h"

namespace oddswright::report {
namespace {

constexpr int kMaxRangesShown = 5;

std::string WhatWasPlayed(const v1::RunSimulationResponse& run, const std::string& trial_name) {
  std::string text =
      fmt::format("{}, seed {}, scheme {}", Counted(run.completed_trials(), trial_name), run.seed(),
                  Printable(run.scheme()));
  if (run.has_shard())
    text += fmt::format(", shard {}/{}", run.shard().index(), run.shard().count());
  return text + ".";
}

std::string AboutPrecision(const v1::RunSimulationResponse& run, const std::string& trial_name) {
  std::string text;
  if (run.has_precision()) {
    text = fmt::format(" The precision of ±{} in {} was {}reached.", run.precision().half_width(),
                       Printable(run.precision().headline()),
                       run.stop_reason() == v1::STOP_REASON_PRECISION ? "" : "NOT ");
  }
  if (run.precision_costs_size() < 2) return text;
  const v1::PrecisionCost& cost = run.precision_costs(1);
  return text + fmt::format(" For {} to ±{:g}, play about {} {}s.", Printable(cost.headline()),
                            cost.half_width(), Roughly(cost.trials()), trial_name);
}

void PrintHeadlines(const v1::RunSimulationResponse& run, Report& out) {
  if (run.headlines().empty()) return;
  out.Title("A simulation that was cut off");
  EstimateTable headlines("The figures so far");
  for (const v1::Headline& headline : run.headlines())
    headlines.Add(headline.name(), headline.estimate());
  headlines.Print(out);
}

void PrintResult(const v1::RunSimulationResponse& run, const RunView& view, Report& out) {
  switch (run.result_case()) {
    case v1::RunSimulationResponse::kBingo:
      return PrintBingoSimulation(run, view.listing, view.room, out);
    case v1::RunSimulationResponse::kProgramme:
      return PrintSimulatedPricing(run.programme(), view.listing, out);
    case v1::RunSimulationResponse::kBaccarat:
      return PrintShoes(run, out);
    case v1::RunSimulationResponse::kBetting:
      return PrintSessions(run, out);
    case v1::RunSimulationResponse::kPairs:
      return PrintPairsSimulation(run, out);
    case v1::RunSimulationResponse::kTray:
      return PrintTraySimulation(run, out);
    case v1::RunSimulationResponse::kCount:
      return PrintCount(run, out);
    case v1::RunSimulationResponse::RESULT_NOT_SET:
      return PrintHeadlines(run, out);
  }
}

}  // namespace

void PrintRun(const v1::RunSimulationResponse& run, const RunView& view, Report& out) {
  const std::string trial_name = TrialName(view.game);
  out.NoteSeed(run.seed());
  PrintResult(run, view, out);
  out.Paragraph(WhatWasPlayed(run, trial_name) + AboutPrecision(run, trial_name));
  if (run.stop_reason() == v1::STOP_REASON_INCOMPLETE)
    out.Paragraph(WhatIsMissing(run, trial_name));
}

void PrintReplay(const v1::ReplayTrialResponse& replay, Report& out) {
  switch (replay.trace_case()) {
    case v1::ReplayTrialResponse::kBingo:
      return PrintBingoReplay(replay, out);
    case v1::ReplayTrialResponse::kProgramme:
      return PrintProgrammeReplay(replay, out);
    case v1::ReplayTrialResponse::kBaccarat:
      return PrintShoeTrace(replay, out);
    case v1::ReplayTrialResponse::kBetting:
      return PrintSessionTrace(replay, out);
    case v1::ReplayTrialResponse::kPairs:
      return PrintPairsReplay(replay, out);
    case v1::ReplayTrialResponse::kTray:
      return PrintTrayReplay(replay, out);
    case v1::ReplayTrialResponse::kCount:
      return PrintCountTrace(replay, out);
    case v1::ReplayTrialResponse::TRACE_NOT_SET:
      return;
  }
}

v1::Experiment::GameCase GameOf(const v1::RunSimulationResponse& run) {
  const auto* result =
      v1::RunSimulationResponse::descriptor()->FindFieldByNumber(run.result_case());
  if (result == nullptr) return v1::Experiment::GAME_NOT_SET;
  return static_cast<v1::Experiment::GameCase>(
      v1::Experiment::descriptor()->FindFieldByName(result->name())->number());
}

std::string TrialName(v1::Experiment::GameCase game) {
  if (game == v1::Experiment::kBaccarat || game == v1::Experiment::kCount) return "shoe";
  if (game == v1::Experiment::kProgramme) return "room";
  return game == v1::Experiment::kBetting ? "session" : "game";
}

std::string WhatIsMissing(const v1::RunSimulationResponse& run, const std::string& trial_name) {
  std::string text = fmt::format("INCOMPLETE: {} of {}", Grouped(run.completed_trials()),
                                 Counted(run.planned_trials(), trial_name));
  std::vector<std::string> ranges;
  for (const v1::TrialRange& range : run.missing()) {
    const bool shown = std::ssize(ranges) < kMaxRangesShown;
    ranges.push_back(shown ? fmt::format("{} to {}", range.begin(), range.end() - 1) : "more");
    if (!shown) break;
  }
  if (!ranges.empty()) text += fmt::format("; missing are trials {}", fmt::join(ranges, ", "));
  return text + ".";
}

}  // namespace oddswright::report
