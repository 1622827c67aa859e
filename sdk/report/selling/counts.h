// The distribution of what one game scores or hands over.

#pragma once

#include <span>
#include <string>
#include <vector>

#include "sdk/report/page/series.h"
#include "sdk/report/report.h"

namespace oddswright::report {

// A value of a count, or a run of them.
struct CountRow {
  std::string values;
  double chance = 0;
  double at_least = 0;
  std::string fraction;  // The exact chance, to show in place of a bar.
};

// `name` is what is counted: "Score" or "Cards drawn".
void PrintCounts(const std::string& name, std::span<const CountRow> rows, Report& out);
Figure CountFigure(const std::string& name, std::vector<Point> chances);

// A sentence on whether simulated counts fit the exact odds. `values` reads "scores".
std::string AboutExactOdds(const v1::SimulatedDistribution& counts, std::string_view values);

// A p-value below this is remarked on.
inline constexpr double kSignificant = 0.01;

}  // namespace oddswright::report
