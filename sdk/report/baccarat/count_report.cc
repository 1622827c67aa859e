#include "sdk/report/baccarat/count_report.h"

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "base/text.h"
#include "fmt/format.h"
#include "sdk/report/baccarat/count_figures.h"
#include "sdk/report/baccarat/dealing_text.h"
#include "sdk/report/estimate_table.h"
#include "sdk/report/numbers.h"
#include "sdk/report/table.h"

namespace oddswright::report {
namespace {

const v1::CountPlay* PlayAt(const v1::CountCut& cut, double trigger) {
  const auto play = std::ranges::find(cut.triggers(), trigger, &v1::CountPlay::trigger);
  return play == cut.triggers().end() ? nullptr : &*play;
}

// "0.5970 ± 0.0031 units a shoe, on 9.16% of hands".
std::string WinningsText(const v1::CountPlay& play) {
  const EstimateCells units = CellsOf(play.units_per_shoe());
  return fmt::format("{} units a shoe{}, on {} of hands", units.with_error.Text(),
                     units.half_width.empty() ? " (too few shoes to be sure)" : "",
                     Percent(play.bet_rate().value(), 2));
}

std::string BestTriggerText(const v1::CountCut& cut) {
  const v1::CountPlay* best = cut.has_best_trigger() ? PlayAt(cut, cut.best_trigger()) : nullptr;
  if (best == nullptr) return "None of the triggers wins.";
  std::string text =
      fmt::format("The best trigger is {}: it wins {}.", best->trigger(), WinningsText(*best));
  if (cut.best_is_clear() || cut.triggers_size() == 1) return text;
  if (best == &cut.triggers(0) || !best->has_lead_over_next()) {
    return text + " It is at an end of the table, so one beyond may win more.";
  }
  return text + " These shoes do not yet tell it from its neighbours.";
}

std::string CountVerdict(const v1::CountResult& result) {
  const v1::CountCut& cut = result.cuts(0);
  const v1::CountExperiment& rules = result.experiment();
  std::vector<std::string> sentences;
  if (const v1::CountPlay* asked = PlayAt(cut, rules.trigger());
      rules.has_trigger() && asked != nullptr &&
      (!cut.has_best_trigger() || cut.best_trigger() != rules.trigger())) {
    sentences.push_back(
        fmt::format("A trigger of {} wins {}.", rules.trigger(), WinningsText(*asked)));
  }
  if (!cut.triggers().empty()) sentences.push_back(BestTriggerText(cut));
  if (cut.has_perfect_play()) {
    sentences.push_back(fmt::format("Perfect play, which tracks every card, wins {}.",
                                    WinningsText(cut.perfect_play())));
  }
  return fmt::format("{}", fmt::join(sentences, " "));
}

std::string TagsText(const v1::CountResult& result) {
  const v1::CountExperiment& rules = result.experiment();
  if (rules.triggers().empty()) {
    return "There is no count, as the tags are all zero; so are derived ones, if no single card's "
           "removal changes the edge.";
  }
  const char* order = rules.tags_size() == 13 ? "ace to king" : "ace to ten";
  if (rules.tags_size() > 13) order = "each rank's clubs, diamonds, hearts and spades";
  const std::string tags = fmt::format("The tags, {}, are {}", order, fmt::join(rules.tags(), ","));
  if (!result.has_correlation()) return tags + ".";
  return fmt::format("{}; their correlation with the effects of removal is {}.", tags,
                     Fixed(result.correlation(), 3));
}

// Enough for two digits of the error of the cut's best player, or failing that its first.
int UnitDecimals(const v1::CountCut& cut) {
  const v1::CountPlay* play = cut.has_best_trigger() ? PlayAt(cut, cut.best_trigger()) : nullptr;
  if (play == nullptr) play = cut.triggers().empty() ? &cut.perfect_play() : &cut.triggers(0);
  const double width = play->units_per_shoe().high() - play->units_per_shoe().low();
  if (!(width > 0)) return 4;
  return std::clamp(1 - static_cast<int>(std::floor(std::log10(width / 2))), 0, 8);
}

Table PlaysTable(const std::string& heading, const std::string& label) {
  return Table(heading, {label, "Hands bet on", "Edge", "Units a shoe", "95% ±", "SD of a bet",
                         "N0, hands", "Desirability", "<"});
}

std::vector<Cell> PlayCells(const std::string& label, const v1::CountPlay& play, int decimals,
                            Doubts& doubts) {
  const v1::Estimate& units = play.units_per_shoe();
  return {label,
          Percent(play.bet_rate().value(), 3),
          play.has_edge() ? Percent(play.edge().value(), 2) : "",
          Fixed(units.value(), decimals),
          units.has_low() ? Fixed((units.high() - units.low()) / 2, decimals) : "",
          play.has_standard_deviation() ? Fixed(play.standard_deviation(), 3) : "",
          play.has_n0() ? Grouped(Fixed(ToThreeDigits(play.n0()), 0)) : "",
          play.has_desirability_index() ? Fixed(play.desirability_index(), 2) : "",
          doubts.Note(units)};
}

void PrintCountCut(const v1::CountCut& cut, Doubts& doubts, Report& out) {
  Table table = PlaysTable(
      fmt::format("Cut {}: {} hands a shoe", CutText(cut), Fixed(cut.hands_per_shoe().value(), 2)),
      "Trigger");
  const int decimals = UnitDecimals(cut);
  const auto unmet = std::ranges::find(cut.triggers(), false, &v1::CountPlay::has_edge);
  for (const v1::CountPlay& play : cut.triggers()) {
    if (!play.has_edge()) break;
    std::vector<Cell> cells = PlayCells(fmt::format("{}", play.trigger()), play, decimals, doubts);
    const bool best = cut.has_best_trigger() && play.trigger() == cut.best_trigger();
    if (best) cells.back() = (cells.back().empty() ? "best" : "best ") + cells.back();
    table.Add(cells, best ? Style::kBold : Style::kPlain);
  }
  if (cut.has_perfect_play()) table.Add(PlayCells("perfect", cut.perfect_play(), decimals, doubts));
  table.Print(out);
  if (unmet != cut.triggers().end()) {
    out.Paragraph(fmt::format("With cut {}, no hand had a true count of {} or more.", CutText(cut),
                              unmet->trigger()));
  }
}

void PrintPerfectPlayAlone(const v1::CountResult& result, Doubts& doubts, Report& out) {
  Table table = PlaysTable("Perfect play at each cut", "Cut");
  for (const v1::CountCut& cut : result.cuts()) {
    table.Add(PlayCells(CutText(cut), cut.perfect_play(), UnitDecimals(result.cuts(0)), doubts));
  }
  table.Print(out);
}

}  // namespace

void PrintCount(const v1::RunSimulationResponse& run, Report& out) {
  const v1::CountResult& result = run.count();
  const v1::CountExperiment& rules = result.experiment();
  out.Title(fmt::format("Counting {}: {}", Printable(rules.bet().name()),
                        DealingText(rules.decks(), rules.procedure())));
  if (run.completed_trials() == 0 || result.cuts().empty()) return;
  out.Answer(CountVerdict(result));
  out.Paragraph(fmt::format("The house edge of a fresh shoe is {}. {}",
                            Percent(result.house_edge().value()), TagsText(result)));
  if (rules.triggers_size() > 1) {
    out.Draw([&] { return UnitsByTriggerFigure(result); });
    out.Draw([&] { return DesirabilityFigure(result); });
  }
  if (result.cuts(0).has_best_trigger() || rules.perfect_play()) {
    out.Draw([&] { return UnitsByCutFigure(result); });
  }
  Doubts doubts;
  if (rules.triggers().empty()) {
    PrintPerfectPlayAlone(result, doubts, out);
  } else {
    for (const v1::CountCut& cut : result.cuts()) PrintCountCut(cut, doubts, out);
  }
  doubts.Print(out);
}

void PrintCountTrace(const v1::ReplayTrialResponse& replay, Report& out) {
  const v1::CountTrace& trace = replay.count();
  const v1::CountExperiment& rules = trace.experiment();
  out.Title(fmt::format("Shoe {} of seed {}, counting {}: {}", replay.trial(), replay.seed(),
                        Printable(rules.bet().name()),
                        DealingText(rules.decks(), rules.procedure())));
  PrintCutAndBurn(trace.cut(), trace.burned(), out);
  out.Answer(fmt::format(
      "The bet favoured the bettor on {} of {}.",
      std::ranges::count_if(trace.steps(), [](const auto& step) { return step.edge() > 0; }),
      Counted(trace.steps_size(), "hand")));
  out.Draw([&] { return CountTraceFigure(trace); });

  std::vector<std::string> headers = HandHeaders();
  headers.insert(headers.end(), {"Running count", "True count", "Edge", "Net", "<Last at"});
  Table table("The shoe, hand by hand", headers);
  const bool counts = !rules.triggers().empty();
  for (int i = 0; i < trace.steps_size(); ++i) {
    const v1::CountTrace::Step& step = trace.steps(i);
    std::vector<int> ending;
    for (int cut = i + 1 < trace.steps_size() ? trace.steps(i + 1).cuts() : 0;
         cut >= 0 && cut < std::min(step.cuts(), rules.cuts_size()); ++cut) {
      ending.push_back(rules.cuts(cut));
    }
    std::vector<Cell> cells = HandCells(i + 1, step.hand());
    cells.insert(cells.end(),
                 {counts ? std::to_string(step.running_count()) : "",
                  counts ? Fixed(step.true_count(), 2) : "", Percent(step.edge(), 2),
                  SignedAmount(step.net().value()),
                  ending.empty() ? "" : fmt::format("cut {}", fmt::join(ending, ", "))});
    table.Add(cells);
  }
  table.Print(out);
}

}  // namespace oddswright::report
