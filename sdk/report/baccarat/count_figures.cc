#include "sdk/report/baccarat/count_figures.h"

#include <utility>

#include "sdk/report/page/chart.h"

namespace oddswright::report {
namespace {

Figure CurvesByCut(const v1::CountResult& result, std::string title, std::string label,
                   double (*value_of)(const v1::CountPlay&)) {
  Chart chart{.title = std::move(title),
              .x = {"Trigger: the true count from which he bets"},
              .y = {.label = std::move(label), .with_zero = true}};
  for (const v1::CountCut& cut : result.cuts()) {
    Series& curve = chart.series.emplace_back(Series{"Cut " + CutText(cut), Series::kLine});
    for (const v1::CountPlay& play : cut.triggers()) {
      curve.points.emplace_back(play.trigger(), value_of(play));
    }
  }
  return Plot(chart);
}

}  // namespace

std::string CutText(const v1::CountCut& cut) {
  if (cut.min_cut() == cut.max_cut()) return std::to_string(cut.min_cut());
  return fmt::format("{} to {}", cut.min_cut(), cut.max_cut());
}

Figure UnitsByTriggerFigure(const v1::CountResult& result) {
  return CurvesByCut(result, "What a counter wins", "Units a shoe",
                     [](const v1::CountPlay& play) { return play.units_per_shoe().value(); });
}

Figure DesirabilityFigure(const v1::CountResult& result) {
  return CurvesByCut(result, "What he wins for his risk", "Desirability index",
                     [](const v1::CountPlay& play) { return play.desirability_index(); });
}

Figure UnitsByCutFigure(const v1::CountResult& result) {
  Axis cuts{"Cut"};
  Series counted{"The best trigger", Series::kDots};
  Series perfect{"Perfect play", Series::kDots};
  for (int i = 0; i < result.cuts_size(); ++i) {
    const v1::CountCut& cut = result.cuts(i);
    cuts.names.push_back("Cut " + CutText(cut));
    for (const v1::CountPlay& play : cut.triggers()) {
      if (!cut.has_best_trigger() || play.trigger() != cut.best_trigger()) continue;
      counted.points.push_back(PointOf(i, play.units_per_shoe()));
    }
    if (cut.has_perfect_play()) {
      perfect.points.push_back(PointOf(i, cut.perfect_play().units_per_shoe()));
    }
  }
  return Plot({.title = "What moving the cut card saves",
               .x = cuts,
               .y = {.label = "Units a shoe", .with_zero = true},
               .series = {counted, perfect},
               .sideways = true});
}

Figure CountTraceFigure(const v1::CountTrace& trace) {
  Series edges{"Exact edge", Series::kLine};
  for (const v1::CountTrace::Step& step : trace.steps()) {
    edges.points.emplace_back(edges.points.size() + 1, step.edge());
  }
  return Plot({.title = "The bet's edge through the shoe",
               .x = {.label = "Hand", .whole = true},
               .y = {.label = "Edge before the hand", .unit = Unit::kPercent, .with_zero = true},
               .series = {edges}});
}

}  // namespace oddswright::report
