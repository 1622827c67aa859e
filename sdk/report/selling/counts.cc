#include "sdk/report/selling/counts.h"

#include <algorithm>
#include <utility>

#include "oddswright/v1/values.pb.h"
#include "sdk/report/estimate_table.h"
#include "sdk/report/numbers.h"
#include "sdk/report/page/chart.h"
#include "sdk/report/table.h"

namespace oddswright::report {

namespace {

// Where each row starts, and then where the last one ends.
std::vector<size_t> RowStarts(std::span<const double> at_least, bool folds) {
  constexpr double kRare = 1e-3;
  constexpr size_t kMostRows = 36;
  const size_t size = at_least.size() - 1;
  size_t first = 0;
  size_t last = size;
  while (folds && first < size && at_least[0] - at_least[first + 1] < kRare) ++first;
  while (folds && last > first && at_least[last - 1] < kRare) --last;
  const size_t step = folds ? (last - first) / kMostRows + 1 : 1;
  std::vector<size_t> starts(first > 0 ? 1 : 0);
  for (size_t start = first; start < last; start += step) starts.push_back(start);
  if (last < size) starts.push_back(last);
  starts.push_back(size);
  return starts;
}

}  // namespace

void PrintCounts(const std::string& name, std::span<const Point> chances, Report& out,
                 std::span<const std::string> fractions) {
  constexpr int kBarWidth = 30;
  std::vector<double> at_least(chances.size() + 1);
  for (size_t i = chances.size(); i-- > 0;) at_least[i] = at_least[i + 1] + chances[i].y;
  const std::vector<size_t> starts = RowStarts(at_least, fractions.empty());
  const auto chance_of = [&](size_t row) {
    return at_least[starts[row]] - at_least[starts[row + 1]];
  };
  const auto value_at = [&](size_t i) { return Grouped(Fixed(chances[i].x, 0)); };
  double tallest = 0;
  for (size_t row = 0; row + 1 < starts.size(); ++row) tallest = std::max(tallest, chance_of(row));
  Table table({name, "Chance", "At least", "<", "|", "<Exact chance"});
  for (size_t row = 0; row + 1 < starts.size(); ++row) {
    const size_t first = starts[row];
    const size_t last = starts[row + 1] - 1;
    const std::string rest = last + 1 == chances.size() ? " or more" : " to " + value_at(last);
    table.Add({value_at(first) + (last > first ? rest : ""),
               Chance(last > first ? chance_of(row) : chances[first].y),
               Chance(first == 0 ? 1 : at_least[first]),
               at_least[first] <= 0.5 ? OneIn(at_least[first]) : "",
               fractions.empty() ? Bar(chance_of(row) / tallest, kBarWidth) : "",
               fractions.empty() ? "" : fractions[first]});
  }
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
