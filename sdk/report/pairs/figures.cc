#include "sdk/report/pairs/figures.h"

#include <algorithm>
#include <vector>

#include "oddswright/io/pairs.h"
#include "sdk/report/page/board.h"
#include "sdk/report/page/chart.h"
#include "sdk/report/pairs/reports.h"

namespace oddswright::report {
namespace {

constexpr int kCardsInRow = 10;
constexpr int kMaxDrawnSteps = 200;
constexpr double kCardPixels = 32;

std::string CardMarks(const std::string& face, bool wished) {
  if (face == "L") return Square(kInk) + Writing(face, kPaper, 13);
  const std::string number = Writing(face, kInk, face.size() > 2 ? 9 : 12);
  return wished ? Square(kShade) + Ring(kInk, 9, 1) + number : Square(kPaper) + number;
}

std::string StepTile(const v1::PairsTrace& trace, int index) {
  const v1::PairsStep& step = trace.steps(index);
  const int cards = step.drawn_size();
  Board board(std::clamp(cards, 1, kCardsInRow), 1 + std::max(cards - 1, 0) / kCardsInRow,
              kCardPixels);
  for (int i = 0; i < cards; ++i) {
    const int card = step.drawn(i);
    board.Put(i % kCardsInRow, i / kCardsInRow,
              CardMarks(card == io::kLuckCard ? "L" : std::to_string(card),
                        card == trace.rules().wish()));
  }
  return board.Tile(fmt::format("{}. {}", index + 1, PairsEventText(step)));
}

}  // namespace

Figure PairsHistogramFigure(const v1::PairsResult& result) {
  std::vector<Point> curve;
  curve.reserve(result.normal_fit().chances_size());
  for (int i = 0; i < result.normal_fit().chances_size(); ++i) {
    curve.emplace_back(result.score().points(i).value(), result.normal_fit().chances(i));
  }
  Chart chart{.title = "Scores of the games",
              .x = {.label = "Score", .whole = true},
              .y = {"Share of games", Unit::kPercent},
              .series = {{"Simulated", Series::kBars, ChancesOf(result.score())},
                         {"Normal curve", Series::kLine, curve},
                         {"Exact", Series::kDots, ExactChancesOf(result.score())}}};
  TrimTails(chart.series);
  return Plot(chart);
}

Figure PairsCardsFigure(const v1::PairsTrace& trace) {
  std::string tiles;
  for (int i = 0; i < std::min(trace.steps_size(), kMaxDrawnSteps); ++i)
    tiles += StepTile(trace, i);
  return {.title = "The cards that each step drew",
          .markup = TilesApart(tiles),
          .legend = {{CardMarks(std::to_string(trace.rules().wish()), true), "The wish number"},
                     {CardMarks("L", false), "A luck card"}},
          .note = trace.steps_size() > kMaxDrawnSteps
                      ? fmt::format("These are the first {} steps.", kMaxDrawnSteps)
                      : "",
          .wide = true};
}

Figure PairsProgressFigure(const v1::PairsTrace& trace) {
  Series score{"Score", Series::kBars};
  Series drawn{"Cards drawn", Series::kLine};
  Series tray{"Cards in the tray", Series::kLine};
  for (int i = 0; i < trace.steps_size(); ++i) {
    score.points.emplace_back(i + 1, trace.steps(i).score());
    drawn.points.emplace_back(i + 1, trace.steps(i).cards_used());
    tray.points.emplace_back(i + 1, trace.steps(i).tray_size());
  }
  if (trace.steps_size() > kMaxDrawnSteps) score.kind = Series::kLine;
  return Plot({.title = "The game after each step",
               .x = {.label = "Step", .whole = true},
               .y = {.label = "Points or cards", .whole = true},
               .series = {score, drawn, tray}});
}

}  // namespace oddswright::report
