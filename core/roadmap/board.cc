#include "core/roadmap/board.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"

namespace oddswright::roadmap {
namespace {

using baccarat::Winner;

Colour ColourOf(Winner winner) {
  return static_cast<Colour>(int{winner == Winner::kPlayer} + 2 * int{winner == Winner::kTie});
}

Road DrawBeadPlate(std::span<const Winner> hands, int rows) {
  Road road(hands.size());
  int column = 0;
  int row = 0;
  for (int hand = 0; std::cmp_less(hand, hands.size()); ++hand) {
    road[hand] = {column, hand, 0, static_cast<uint8_t>(row), ColourOf(hands[hand])};
    if (++row == rows) {
      row = 0;
      ++column;
    }
  }
  return road;
}

// Gives the big road its marks, which are not yet in their places.
void MarkBigRoad(const Conventions& conventions, Board& board) {
  Road& road = board.big_road;
  road.reserve(board.bead_plate.size());
  for (const Cell& bead : board.bead_plate) {
    if (bead.colour != Colour::kGreen) {
      road.push_back(bead);
      road.back().ties = std::exchange(board.pending_ties, 0);
      continue;
    }
    if (road.empty() && conventions.leading_ties_column) road.push_back(bead);
    ++(road.empty() ? board.pending_ties : road.back().ties);
  }
}

// Gives the derived roads their marks, likewise, and answers the ask roads.
void MarkDerivedRoads(Board& board) {
  std::array<Cell*, kDerivedRoads> next{};
  for (int road = 0; road < kDerivedRoads; ++road) {
    board.derived[road].resize(board.big_road.size());
    next[road] = board.derived[road].data();
  }
  RecentStreaks streaks;
  Colour last = Colour::kGreen;
  for (const Cell& cell : board.big_road) {
    const bool extends = std::exchange(last, cell.colour) == cell.colour;
    for (int road = 0; road < kDerivedRoads; ++road) {
      if (const std::optional<Colour> mark = streaks.Mark(road, extends)) {
        next[road]->hand = cell.hand;
        next[road]++->colour = *mark;
      }
    }
    streaks.Add(extends);
  }
  for (int road = 0; road < kDerivedRoads; ++road) {
    board.derived[road].resize(next[road] - board.derived[road].data());
    board.if_banker[road] = streaks.Mark(road, last == Colour::kRed);
    board.if_player[road] = streaks.Mark(road, last == Colour::kBlue);
  }
}

// Gives each mark its column and row. Streaks never cross, so the cell below a mark is free just
// when it lies right of everything in its row, and the cell to the right is always free.
void LayOut(const BoardStyle& style, Road& road) {
  if (road.empty()) return;
  std::array<int, BoardStyle::kMaxRows + 1> free_from{};  // In each row.
  free_from[style.rows()] = std::numeric_limits<int>::max();

  Colour last = road.front().colour == Colour::kRed ? Colour::kBlue : Colour::kRed;
  int top = -1;  // The last column that is taken in row 0.
  int column = 0;
  int row = 0;
  bool keeps_right = false;
  for (Cell& cell : road) {
    const bool extends = std::exchange(last, cell.colour) == cell.colour;
    if (Pick(extends, keeps_right || free_from[row + 1] > column, 0) != 0) [[unlikely]] {
      ++column;
      if (row == 0) top = column;
      keeps_right = style.conventions().tails_keep_right;
    } else {
      top += int{!extends};
      column = Pick(extends, column, top);
      row = Pick(extends, row + 1, 0);
      keeps_right = false;
    }
    free_from[row] = column + 1;
    cell.column = column;
    cell.row = static_cast<uint8_t>(row);
  }
}

}  // namespace

absl::StatusOr<BoardStyle> BoardStyle::Create(int rows, const Conventions& conventions) {
  RETURN_IF_ERROR(CheckRange("rows", rows, 1, kMaxRows));
  BoardStyle style;
  style.rows_ = rows;
  style.conventions_ = conventions;
  return style;
}

int Width(const Road& road) {
  int width = 0;
  for (const Cell& cell : road) width = std::max(width, cell.column + 1);
  return width;
}

Board DrawBoard(std::span<const Winner> hands, const BoardStyle& style) {
  Board board;
  board.bead_plate = DrawBeadPlate(hands, style.rows());
  MarkBigRoad(style.conventions(), board);
  MarkDerivedRoads(board);
  LayOut(style, board.big_road);
  for (Road& road : board.derived) LayOut(style, road);
  return board;
}

}  // namespace oddswright::roadmap
