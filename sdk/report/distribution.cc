#include "sdk/report/distribution.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "oddswright/v1/values.pb.h"
#include "sdk/report/estimate_table.h"
#include "sdk/report/page/chart.h"

namespace oddswright::report {
namespace {

constexpr double kRareEnd = 1e-3;
constexpr size_t kMostEvenRows = 30;
constexpr int kBinBarWidth = 24;

// After so many values, as in 10, 20, 50, 100.
size_t WideningStep(size_t values) {
  if (values < 10) return 1;
  size_t power = 10;
  while (power * 10 <= values) power *= 10;
  return power * (values < 2 * power ? 2 : values < 5 * power ? 5 : 10) - values;
}

// Where each bin begins, and then where the last one ends.
std::vector<size_t> BinEdges(std::span<const double> at_least, Steps steps) {
  const size_t size = at_least.size() - 1;
  size_t first = 0;
  size_t last = size;
  if (steps != Steps::kSingle) {
    while (first < size && at_least[0] - at_least[first + 1] < kRareEnd) ++first;
    while (last > first && at_least[last - 1] < kRareEnd) --last;
  }
  if (steps == Steps::kWidening) first = 0;
  const size_t even = steps == Steps::kEven ? (last - first - 1) / kMostEvenRows + 1 : 1;
  std::vector<size_t> edges(first > 0 ? 1 : 0);
  for (size_t at = first; at < last; at += steps == Steps::kWidening ? WideningStep(at) : even) {
    edges.push_back(at);
  }
  if (last < size) edges.push_back(last);
  edges.push_back(size);
  return edges;
}

}  // namespace

std::vector<Bin> Binned(std::span<const Point> chances, Steps steps) {
  std::vector<double> at_least(chances.size() + 1);
  for (size_t i = chances.size(); i-- > 0;) at_least[i] = at_least[i + 1] + chances[i].y;
  const std::vector<size_t> edges = BinEdges(at_least, steps);
  const auto value_at = [&](size_t i) { return Grouped(Fixed(chances[i].x, 0)); };

  // Sums round up to 1 long before the end of a distribution.
  const double nearly_sure = std::nextafter(1.0, 0.0);
  std::vector<Bin> bins;
  double so_far = 0;
  double tallest = 0;
  for (size_t i = 0; i + 1 < edges.size(); ++i) {
    Bin bin{edges[i], edges[i + 1], value_at(edges[i])};
    if (bin.end - bin.begin > 1) {
      bin.label += bin.end == chances.size() ? " or more" : " to " + value_at(bin.end - 1);
    }
    for (size_t point = bin.begin; point < bin.end; ++point) bin.chance += chances[point].y;
    bin.at_least = so_far == 0 ? 1 : std::min(at_least[bin.begin], nearly_sure);
    so_far += bin.chance;
    bin.at_most = bin.end == chances.size() ? 1 : std::min(so_far, nearly_sure);
    tallest = std::max(tallest, bin.chance);
    bins.push_back(std::move(bin));
  }
  for (Bin& bin : bins) bin.bar = Bar(bin.chance / tallest, kBinBarWidth);
  return bins;
}

Table CountsTable(std::string heading, const std::string& name, std::span<const Point> chances,
                  std::span<const std::string> fractions) {
  Table table(std::move(heading), {name, "Chance", "At least", "", "|", "<Exact chance"});
  for (const Bin& bin : Binned(chances, fractions.empty() ? Steps::kEven : Steps::kSingle)) {
    table.Add({bin.label, Chance(bin.chance), Chance(bin.at_least), OneIn(bin.at_least),
               fractions.empty() ? bin.bar : "", fractions.empty() ? "" : fractions[bin.begin]});
  }
  return table;
}

Figure CountFigure(const std::string& name, std::vector<Point> chances) {
  Chart chart{.title = name + " in one game",
              .x = {.label = name, .whole = true},
              .y = {"Chance", Unit::kPercent},
              .series = {{"Exact", Series::kBars, std::move(chances)}}};
  TrimTails(chart.series);
  return Plot(chart);
}

Table HistogramTable(std::string heading, const std::string& name,
                     const v1::SimulatedDistribution& counts, Steps steps) {
  double games = 0;
  for (const auto& point : counts.points()) games += static_cast<double>(point.count());
  // Enough to show one game, in all but long runs.
  const int decimals = games <= 1e4 ? 2 : games <= 1e5 ? 3 : 4;

  Table table(std::move(heading), {name, "Games", "Expected", "z", "Share", "Up to it", "|"});
  for (const Bin& bin : Binned(ChancesOf(counts), steps)) {
    uint64_t seen = 0;
    double exact = 0;
    for (auto point = static_cast<int>(bin.begin); std::cmp_less(point, bin.end); ++point) {
      seen += counts.points(point).count();
      exact += counts.points(point).chance().exact();
    }
    const double expected = games * exact;
    const double variance = expected * (1 - exact);
    constexpr double kFewestShown = 0.05;  // Expected games, for a bin that did not come up.
    constexpr double kLeastVarianceForZ = 5;
    if (seen == 0 && expected < kFewestShown) continue;
    table.Add({bin.label, Grouped(seen), counts.mean().has_exact() ? Number(expected, 1) : "",
               variance >= kLeastVarianceForZ
                   ? Number((static_cast<double>(seen) - expected) / std::sqrt(variance), 2)
                   : "",
               Number(bin.chance, decimals, Unit::kPercent),
               Number(bin.at_most, decimals, Unit::kPercent), bin.bar});
  }
  return table;
}

void PrintFit(const v1::SimulatedDistribution& counts, Report& out) {
  if (!counts.has_fit()) return;
  out.Paragraph(
      fmt::format("The counts {} the exact odds ({}).",
                  counts.fit().p_value() < kSignificant ? "are unusually far from" : "agree with",
                  TextOf(counts.fit())));
}

}  // namespace oddswright::report
