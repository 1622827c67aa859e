// The five roads of a baccarat scoreboard. Columns, rows and hands count from 0.
//
// The bead plate takes every hand, down each column in turn. The big road takes the decisions, a
// streak to a column, and counts ties on the latest cell. A streak starts in the first free cell of
// row 0; each further mark goes down if that cell exists and is free, and otherwise right. The
// derived roads (derived.h) are laid out in the same way.

#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "absl/status/statusor.h"
#include "core/baccarat/rules.h"
#include "core/roadmap/derived.h"

namespace oddswright::roadmap {

// The two points on which scoreboards differ.
struct Conventions {
  bool tails_keep_right = false;     // A tail that has turned never drops again.
  bool leading_ties_column = false;  // Ties before the first decision are a streak of one.
};

class BoardStyle {
 public:
  static constexpr int kDefaultRows = 6;
  static constexpr int kMaxRows = 30;

  BoardStyle() = default;
  static absl::StatusOr<BoardStyle> Create(int rows, const Conventions& conventions);

  int rows() const { return rows_; }
  const Conventions& conventions() const { return conventions_; }

 private:
  int rows_ = kDefaultRows;
  Conventions conventions_;
};

struct Cell {
  int column;
  int hand;  // The hand that it came from.
  int ties;  // On the big road only.
  uint8_t row;
  Colour colour;

  bool operator==(const Cell&) const = default;
};

// Cells in play order.
using Road = std::vector<Cell>;

// The columns up to the last that holds a mark.
int Width(const Road& road);

// The mark, if any, that one result would add to each derived road.
using AskRoad = std::array<std::optional<Colour>, kDerivedRoads>;

struct Board {
  Road bead_plate;
  Road big_road;
  std::array<Road, kDerivedRoads> derived;
  int pending_ties = 0;  // Ties that have no big-road cell to join yet.
  AskRoad if_banker;
  AskRoad if_player;
};

Board DrawBoard(std::span<const baccarat::Winner> hands, const BoardStyle& style = {});

}  // namespace oddswright::roadmap
