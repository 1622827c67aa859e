// The distribution of a count, such as a score or a winning call, in a table of a few rows.

#pragma once

#include <span>
#include <string>
#include <vector>

#include "sdk/report/page/series.h"
#include "sdk/report/table.h"

namespace oddswright::report {

enum class Steps {
  kSingle,    // A row for each value, however rare.
  kEven,      // Thirty rows at most, and one for each rare end.
  kWidening,  // Each value to 10, then 11 to 20, 21 to 50 and so on, and one row for the rare end.
};

// Neighbouring values that share a row.
struct Bin {
  size_t begin;  // Among the points.
  size_t end;
  std::string label;  // "7", "4 to 11" or "67 or more".
  double chance;
  double at_most;   // Of this bin or an earlier one.
  double at_least;  // Of this bin or a later one.
  std::string bar;
};

// `chances` are those of rising whole numbers.
std::vector<Bin> Binned(std::span<const Point> chances, Steps steps);

// The chance of each bin, and of at least as much. `name` is what is counted, such as "Score".
// With `fractions`, which has one for each point, each has its own row.
Table CountsTable(std::string heading, const std::string& name, std::span<const Point> chances,
                  std::span<const std::string> fractions = {});
Figure CountFigure(const std::string& name, std::vector<Point> chances);

// The games of each bin, beside those that the exact odds expect.
Table HistogramTable(std::string heading, const std::string& name,
                     const v1::SimulatedDistribution& counts, Steps steps);

// Whether simulated counts fit the exact odds, in a paragraph. None if they were not tested.
void PrintFit(const v1::SimulatedDistribution& counts, Report& out);

// A p-value below this is remarked on.
inline constexpr double kSignificant = 0.001;

}  // namespace oddswright::report
