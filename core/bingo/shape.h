// Shapes, and the pictures that they are written as: rows from top to bottom, such as
// "X...X/...../...../...../X...X".

#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "core/bingo/format.h"

namespace oddswright::bingo {

enum class ShapeKind { kRow, kColumn, kDiagonal, kOther };
inline constexpr int kShapeKinds = 4;

struct Shape {
  CellMask cells;   // As drawn.
  CellMask needed;  // Without the free cell.
  ShapeKind kind;

  bool IsComplete(CellMask marked) const { return (needed & ~marked) == 0; }
  bool operator==(const Shape&) const = default;
};

Shape MakeShape(const Format& format, CellMask cells);

// The rows from the top, then the columns from the left, then the diagonals from the top left and
// the top right. A ticket has only rows.
std::vector<Shape> Lines(const Format& format);

// How a picture may move. One that slides may be smaller than the card.
struct Movement {
  bool rotate = false;
  bool anywhere = false;
};

// Every distinct place that the picture can take, as drawn first. Rows end at '/' or a new line;
// X, x, #, * and 1 are cells to mark; '.', '-', '_' and 0 are the others; spaces mean nothing.
absl::StatusOr<std::vector<CellMask>> PlacePicture(const Format& format, std::string_view picture,
                                                   Movement movement = {});

std::string PictureOf(const Format& format, CellMask cells);

// "row 2", "column B" or "diagonal from top left"; for any other shape, its picture.
std::string ShapeName(const Format& format, const Shape& shape);

}  // namespace oddswright::bingo
