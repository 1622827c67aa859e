#include "sdk/report/roads/road_figures.h"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "sdk/report/numbers.h"
#include "sdk/report/page/board.h"
#include "sdk/report/roads/reports.h"

namespace oddswright::report {
namespace {

constexpr std::string_view kRed = "#c8202f";
constexpr std::string_view kBlue = "#1553b7";
constexpr std::string_view kGreen = "#0b7d3e";

// A road is cut into tiles that fit a phone; three of them fill a full page's width.
constexpr double kTilePixels = 312;
constexpr int kTilesInRow = 3;
constexpr int kMaxTiles = 30;
constexpr int kResultColumns = 12;  // In a tile.
constexpr int kDerivedColumns = 20;

constexpr std::array kDerivedNames = {"Big eye boy", "Small road", "Cockroach pig"};

std::string Stroke(std::string_view path, std::string_view colour, double width) {
  return fmt::format(R"(<path d="{}" stroke="{}" stroke-width="{}" stroke-linecap="round"/>)", path,
                     colour, width);
}

std::string_view ColourOf(v1::Winner winner) {
  return winner == v1::WINNER_BANKER ? kRed : winner == v1::WINNER_PLAYER ? kBlue : kGreen;
}

std::string Bead(v1::Winner winner) {
  return Disc(ColourOf(winner), 11) + Writing(WinnerLetter(winner), kPaper, 12);
}

std::string Circle(v1::Winner winner) {
  return Ring(ColourOf(winner), 9, 2.6) + Writing(WinnerLetter(winner), ColourOf(winner), 10);
}

std::string TieMark(int ties) {
  std::string slash = Stroke("M-10 10-5 5M5-5 10-10", kGreen, 2.6);
  if (ties == 1) return slash;
  return slash + Disc(kGreen, 6, 7, -7) +
         Writing(std::to_string(ties), kPaper, ties > 9 ? 6 : 9, 7, -7);
}

std::string BankerPairMark() { return Disc(kRed, 4, -8, -8); }
std::string PlayerPairMark() { return Disc(kBlue, 4, 8, 8); }

std::string NaturalMark() {
  return R"(<path d="M-7.5 3l4.5 4.5-4.5 4.5-4.5-4.5z" fill="#ffc933" stroke="#1b2430" stroke-width=".8"/>)";
}

std::string CornerMarks(const v1::ResultCell& cell) {
  return (cell.ties() > 0 ? TieMark(cell.ties()) : "") + (cell.natural() ? NaturalMark() : "") +
         (cell.banker_pair() ? BankerPairMark() : "") +
         (cell.player_pair() ? PlayerPairMark() : "");
}

std::vector<Figure::Key> WithCornerKeys(std::vector<Figure::Key> legend) {
  const std::string blank = Ring("#8894a5", 9, 1);
  legend.insert(legend.end(), {{blank + BankerPairMark(), "Banker pair"},
                               {blank + PlayerPairMark(), "Player pair"},
                               {blank + NaturalMark(), "Natural"}});
  return legend;
}

// A blue mark is split in two, so that it can be told from a red one without colour.
std::string DerivedMark(DerivedRoad kind, v1::RoadColour colour) {
  if (colour == v1::ROAD_COLOUR_UNSPECIFIED) return "";
  const bool red = colour == v1::ROAD_COLOUR_RED;
  const std::string_view ink = red ? kRed : kBlue;
  const std::string mark = kind == DerivedRoad::kBigEyeBoy   ? Ring(ink, 8, 3.5)
                           : kind == DerivedRoad::kSmallRoad ? Disc(ink, 10)
                                                             : Stroke("M-8 8 8-8", ink, 4);
  return red ? mark : mark + Stroke("M-7-7 7 7", kPaper, 4);
}

// Each tile is captioned with its first column. Of a very long road, the end is drawn.
Figure RoadFigure(Figure figure, const auto& road, int rows, int across, const auto& marks_of) {
  int first = road.columns();
  for (const auto& cell : road.cells()) first = std::min(first, cell.column());
  if (road.columns() - first > kMaxTiles * across) {
    first = road.columns() - kMaxTiles * across;
    figure.note += fmt::format("These are the last {} of {} columns.", kMaxTiles * across,
                               Grouped(road.columns()));
  }
  const int lines = 1 + std::max(road.columns() - first - 1, 0) / (kTilesInRow * across);
  std::vector<Board> boards(lines * kTilesInRow, Board(across, rows, kTilePixels / across));
  for (const auto& cell : road.cells()) {
    const int column = cell.column() - first;
    if (column >= 0) boards.at(column / across).Put(column % across, cell.row(), marks_of(cell));
  }
  std::string tiles;
  for (int i = 0; i < std::ssize(boards); ++i) {
    tiles += boards[i].Tile((i == 0 ? "Column " : "") + Grouped(first + i * across + 1));
  }
  figure.markup = TilesJoined(tiles);
  figure.wide = true;
  return figure;
}

std::string AskTile(std::string_view caption, const v1::AskRoads::Marks& marks) {
  Board board(3, 1, 32);
  board.Put(0, 0, DerivedMark(DerivedRoad::kBigEyeBoy, marks.big_eye_boy()));
  board.Put(1, 0, DerivedMark(DerivedRoad::kSmallRoad, marks.small_road()));
  board.Put(2, 0, DerivedMark(DerivedRoad::kCockroachPig, marks.cockroach_pig()));
  return board.Tile(caption);
}

}  // namespace

Figure BeadPlateFigure(const v1::AnalyzeRoadmapResponse& board) {
  return RoadFigure({.title = "Bead plate",
                     .legend = WithCornerKeys({{Bead(v1::WINNER_BANKER), "Banker"},
                                               {Bead(v1::WINNER_PLAYER), "Player"},
                                               {Bead(v1::WINNER_TIE), "Tie"}})},
                    board.bead_plate(), board.style().rows(), kResultColumns,
                    [](const auto& cell) { return Bead(cell.winner()) + CornerMarks(cell); });
}

Figure BigRoadFigure(const v1::AnalyzeRoadmapResponse& board) {
  return RoadFigure(
      {.title = "Big road",
       .legend = WithCornerKeys({{Circle(v1::WINNER_BANKER), "Banker"},
                                 {Circle(v1::WINNER_PLAYER), "Player"},
                                 {TieMark(1), "A tie"},
                                 {TieMark(2), "So many ties"}}),
       .note = board.pending_ties() > 0 ? Counted(board.pending_ties(), "tie") + " pending. " : ""},
      board.big_road(), board.style().rows(), kResultColumns, [](const auto& cell) {
        return (cell.winner() == v1::WINNER_TIE ? "" : Circle(cell.winner())) + CornerMarks(cell);
      });
}

Figure DerivedRoadFigure(DerivedRoad kind, const v1::DerivedRoad& road, int rows) {
  return RoadFigure(
      {.title = kDerivedNames[static_cast<size_t>(kind)],
       .legend = {{DerivedMark(kind, v1::ROAD_COLOUR_RED), "Red: the big road repeats"},
                  {DerivedMark(kind, v1::ROAD_COLOUR_BLUE), "Blue: it does not"}}},
      road, rows, kDerivedColumns,
      [kind](const auto& cell) { return DerivedMark(kind, cell.colour()); });
}

Figure AskRoadsFigure(const v1::AskRoads& ask) {
  Figure figure{.title = "Ask roads",
                .markup = TilesApart(AskTile("If banker wins", ask.banker()) +
                                     AskTile("If player wins", ask.player()))};
  for (size_t i = 0; i < kDerivedNames.size(); ++i) {
    figure.legend.push_back(
        {DerivedMark(static_cast<DerivedRoad>(i), v1::ROAD_COLOUR_RED), kDerivedNames[i]});
  }
  return figure;
}

}  // namespace oddswright::report
