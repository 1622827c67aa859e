#include "sdk/report/bingo/share_figures.h"

#include <algorithm>

#include "sdk/report/page/chart.h"

namespace oddswright::report {
namespace {

constexpr int kMostNamed = 24;
constexpr size_t kMostRanks = 101;
constexpr char kShareLabel[] = "Prize share, as a multiple of fair";

// Each at its rank from 0, best first. Of many, evenly spaced ones from the best to the worst.
std::vector<Point> SharesByRank(const Standings& standings, const v1::BingoResult& result) {
  std::vector<Point> all;
  for (const v1::BingoStanding* standing : Ranked(standings)) {
    all.push_back(PointOf(0, standing->prize_share(), OverFairShare(1, standing->cards(), result)));
    all.back().x = static_cast<double>(all.size() - 1);
  }
  if (all.size() <= kMostRanks) return all;
  std::vector<Point> some;
  some.reserve(kMostRanks);
  for (size_t i = 0; i < kMostRanks; ++i)
    some.push_back(all[i * (all.size() - 1) / (kMostRanks - 1)]);
  return some;
}

Series FairShare(double from, double to) { return {"Fair", Series::kLine, {{from, 1}, {to, 1}}}; }

}  // namespace

std::vector<const v1::BingoStanding*> Ranked(const Standings& standings) {
  std::vector<const v1::BingoStanding*> ranked;
  for (const v1::BingoStanding& standing : standings) ranked.push_back(&standing);
  std::stable_sort(ranked.begin(), ranked.end(), [](const auto* a, const auto* b) {
    return a->prize_share().value() > b->prize_share().value();
  });
  return ranked;
}

double OverFairShare(double figure, int cards, const v1::BingoResult& result) {
  return figure * result.cards() / cards;
}

Figure SharesFigure(const Standings& standings, const v1::BingoResult& result) {
  const bool owners = standings[0].id().empty();
  std::vector<Point> shares = SharesByRank(standings, result);
  Chart chart{.title = owners ? "Prize shares by owner" : "Prize shares by card",
              .x = {.label = owners ? "Owner" : "Card", .whole = true},
              .y = {kShareLabel},
              .sideways = standings.size() <= kMostNamed};
  if (chart.sideways) {
    for (const v1::BingoStanding* standing : Ranked(standings)) {
      chart.x.names.push_back(owners ? standing->owner() : standing->id());
    }
    chart.series = {{kSimulatedDots, Series::kDots, shares}, FairShare(-1, standings.size())};
    return Plot(chart);
  }
  for (Point& point : shares) ++point.x;
  chart.x.label += "s by rank, best first";
  chart.series = {{kSimulatedDots, Series::kDots, shares}, FairShare(1, standings.size())};
  chart.note = "Noise alone would give ranked shares a slope.";
  if (std::ssize(shares) < standings.size()) {
    chart.note += fmt::format(" Of {}, {} evenly spaced ranks are drawn.",
                              Grouped(standings.size()), shares.size());
  }
  return Plot(chart);
}

Figure ComparedSharesFigure(std::span<const std::string> names,
                            std::span<const v1::RunSimulationResponse> runs) {
  Chart chart{
      .title = "Prize shares by card",
      .x = {"Cards by rank, from the best to the worst", Unit::kPercent},
      .y = {kShareLabel},
      .note = "The flatter the curve, the fairer the set. Noise alone would give it a slope."};
  for (size_t i = 0; i < runs.size(); ++i) {
    const v1::BingoResult& result = runs[i].bingo();
    std::vector<Point> shares = SharesByRank(result.card_standings(), result);
    for (Point& point : shares) point.x /= std::max(result.cards() - 1, 1);
    chart.series.push_back({names[i], Series::kLine, shares});
  }
  Figure figure = Plot(chart);
  figure.wide = true;
  return figure;
}

}  // namespace oddswright::report
