#include "sdk/report/roads/road_picture.h"

#include <algorithm>
#include <map>
#include <string>
#include <utility>

#include "sdk/report/numbers.h"
#include "sdk/report/roads/reports.h"
#include "sdk/report/roads/road_figures.h"
#include "sdk/report/terminal.h"

namespace oddswright::report {
namespace {

struct Mark {
  std::string text;  // ASCII, so its size is its width.
  Style style;
};

// By column, then row.
using Marks = std::map<std::pair<int, int>, Mark>;

Mark ResultMark(const v1::ResultCell& cell) {
  const Style style = cell.winner() == v1::WINNER_BANKER   ? Style::kRed
                      : cell.winner() == v1::WINNER_PLAYER ? Style::kBlue
                                                           : Style::kGreen;
  return {WinnerLetter(cell.winner()), style};
}

void Draw(std::string_view heading, const Marks& marks, int rows, Terminal& out) {
  out.Heading(heading);
  if (marks.empty()) return out.Line("(empty)");
  const int first = marks.begin()->first.first;
  const int end = marks.rbegin()->first.first + 1;
  size_t cell_width = 1;
  for (const auto& [place, mark] : marks) cell_width = std::max(cell_width, mark.text.size());
  const bool room_for_gaps = std::cmp_less_equal((cell_width + 1) * (end - first), out.width());
  if (cell_width == 1 || room_for_gaps) ++cell_width;
  const int band = std::max(1, out.width() / static_cast<int>(cell_width));
  for (int left = first; left < end; left += band) {
    if (left > first) out.Blank();
    for (int row = 0; row < rows; ++row) {
      std::string line;
      for (int column = left; column < std::min(end, left + band); ++column) {
        const auto found = marks.find({column, row});
        const Mark mark = found == marks.end() ? Mark{".", Style::kFaint} : found->second;
        line += out.Styled(mark.text, mark.style) + std::string(cell_width - mark.text.size(), ' ');
      }
      out.Line("{}", line.substr(0, line.find_last_not_of(' ') + 1));
    }
  }
}

void DrawBeadPlate(const v1::AnalyzeRoadmapResponse& board, Terminal& out) {
  Marks marks;
  bool marked = false;
  for (const v1::ResultCell& cell : board.bead_plate().cells()) {
    Mark& mark = marks[{cell.column(), cell.row()}] = ResultMark(cell);
    if (cell.natural()) mark.text += '*';
    if (cell.banker_pair()) mark.text += 'b';
    if (cell.player_pair()) mark.text += 'p';
    marked = marked || mark.text.size() > 1;
  }
  Draw(marked ? "Bead plate (* natural, b banker pair, p player pair)" : "Bead plate", marks,
       board.style().rows(), out);
}

void DrawBigRoad(const v1::AnalyzeRoadmapResponse& board, Terminal& out) {
  Marks marks;
  for (const v1::ResultCell& cell : board.big_road().cells()) {
    Mark& mark = marks[{cell.column(), cell.row()}] = ResultMark(cell);
    if (cell.ties() > 0) mark.text += std::to_string(cell.ties());
  }
  Draw(board.outcomes().ties() > 0 ? "Big road (a number counts ties)" : "Big road", marks,
       board.style().rows(), out);
  if (board.pending_ties() > 0) out.Line("{} pending", Counted(board.pending_ties(), "tie"));
}

void DrawDerived(std::string_view heading, const v1::DerivedRoad& road, int rows, Terminal& out) {
  Marks marks;
  for (const v1::DerivedCell& cell : road.cells()) {
    marks[{cell.column(), cell.row()}] =
        cell.colour() == v1::ROAD_COLOUR_RED ? Mark{"r", Style::kRed} : Mark{"b", Style::kBlue};
  }
  Draw(heading, marks, rows, out);
}

}  // namespace

void DrawRoads(const v1::AnalyzeRoadmapResponse& board, Report& out) {
  out.Draw([&] { return BeadPlateFigure(board); },
           [&](Terminal& text) { DrawBeadPlate(board, text); });
  out.Draw([&] { return BigRoadFigure(board); }, [&](Terminal& text) { DrawBigRoad(board, text); });
  const int rows = board.style().rows();
  const auto draw = [&](DerivedRoad kind, std::string_view heading, const v1::DerivedRoad& road) {
    out.Draw([&] { return DerivedRoadFigure(kind, road, rows); },
             [&](Terminal& text) { DrawDerived(heading, road, rows, text); });
  };
  draw(DerivedRoad::kBigEyeBoy, "Big eye boy (r red, b blue)", board.big_eye_boy());
  draw(DerivedRoad::kSmallRoad, "Small road", board.small_road());
  draw(DerivedRoad::kCockroachPig, "Cockroach pig", board.cockroach_pig());
}

}  // namespace oddswright::report
