#include "sdk/report/bingo/call_figures.h"

#include <utility>

#include "oddswright/v1/bingo_odds.pb.h"
#include "sdk/report/page/chart.h"

namespace oddswright::report {
namespace {

Figure CallFigure(const char* title, const char* chance_label, std::vector<Series> calls) {
  return Plot({.title = title,
               .x = {.label = "Call", .whole = true},
               .y = {.label = chance_label, .unit = Unit::kPercent, .with_zero = true},
               .series = std::move(calls)});
}

// What TrimTails drops is too little to see in a running total too.
std::vector<Series> RunningTotals(std::vector<Series> calls) {
  for (Series& series : calls) {
    series.points = Accumulated(std::move(series.points));
    if (series.kind == Series::kBars) series.kind = Series::kLine;
    if (series.name == kSimulatedDots) series.name = "Simulated";
  }
  return calls;
}

}  // namespace

void DrawCalls(const std::function<std::vector<Series>()>& calls, Report& out) {
  std::vector<Series> series;
  out.Draw([&] {
    series = calls();
    TrimTails(series);
    return CallFigure("The winning call", "Chance of a win on the call", series);
  });
  out.Draw([&] {
    return CallFigure("A win by each call", "Chance of a win by the call", RunningTotals(series));
  });
}

Series ExactCalls(const v1::BingoRoomOdds& room) {
  Series series{"Exact", Series::kBars};
  for (const auto& call : room.calls()) series.points.emplace_back(call.call(), call.chance());
  return series;
}

Series ApproximateCalls(const v1::BingoRoomOdds& room) {
  Series series{"Approximate: as if independent", Series::kLine};
  if (room.cards() == 1) return series;
  double before = 0;
  for (const auto& call : room.calls()) {
    const double by_now = call.approximate_at_most();
    series.points.emplace_back(call.call(), by_now - std::exchange(before, by_now));
  }
  return series;
}

}  // namespace oddswright::report
