// The distribution of what one game scores or hands over.

#pragma once

#include <span>
#include <string>
#include <vector>

#include "sdk/report/page/series.h"
#include "sdk/report/report.h"

namespace oddswright::report {

// `name` is what is counted: "Score" or "Cards drawn". Rare ends are folded into a row each, and a
// wide range goes in steps, unless each chance has a fraction to show in place of its bar.
void PrintCounts(const std::string& name, std::span<const Point> chances, Report& out,
                 std::span<const std::string> fractions = {});
Figure CountFigure(const std::string& name, std::vector<Point> chances);

// A sentence on whether simulated counts fit the exact odds. `values` reads "scores".
std::string AboutExactOdds(const v1::SimulatedDistribution& counts, std::string_view values);

// A p-value below this is remarked on.
inline constexpr double kSignificant = 0.01;

}  // namespace oddswright::report
