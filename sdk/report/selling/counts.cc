#include "sdk/report/selling/counts.h"

#include <algorithm>
#include <utility>

#include "oddswright/v1/values.pb.h"
#include "sdk/report/estimate_table.h"
#include "sdk/report/numbers.h"
#include "sdk/report/page/chart.h"
#include "sdk/report/table.h"

namespace oddswright::report {

void PrintCounts(const std::string& name, std::span<const CountRow> rows, Report& out) {
  constexpr int kBarWidth = 30;
  double tallest = 0;
  for (const CountRow& row : rows) tallest = std::max(tallest, row.chance);
  Table table({name, "Chance", "At least", "<", "|", "<Exact chance"});
  for (const CountRow& row : rows) {
    table.Add({row.values, Chance(row.chance), Chance(row.at_least),
               row.at_least <= 0.5 ? OneIn(row.at_least) : "",
               row.fraction.empty() ? Bar(row.chance / tallest, kBarWidth) : "", row.fraction});
  }
  out.Blank();
  table.Print(out);
}

Figure CountFigure(const std::string& name, std::vector<Point> chances) {
  Chart chart{.title = name + " in one game",
              .x = {.label = name, .whole = true},
              .y = {"Chance", Unit::kPercent},
              .series = {{"Exact", Series::kBars, std::move(chances)}}};
  TrimTails(chart.series);
  return Plot(chart);
}

std::string AboutExactOdds(const v1::SimulatedDistribution& counts, std::string_view values) {
  if (!counts.mean().has_exact()) return "These rules are beyond the budget for exact odds.";
  if (!counts.has_fit()) {
    return fmt::format("There are too few games, or {}, to test against the exact odds.", values);
  }
  return fmt::format(
      "The counts {} the exact odds ({}).",
      counts.fit().p_value() < kSignificant ? "are unusually far from" : "agree with",
      TextOf(counts.fit()));
}

}  // namespace oddswright::report
