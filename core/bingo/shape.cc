#include "core/bingo/shape.h"

#include <algorithm>
#include <bit>

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"

namespace oddswright::bingo {
namespace {

constexpr std::string_view kMarked = "Xx#*1";
constexpr std::string_view kUnmarked = ".-_0";
constexpr std::string_view kRowEnds = "/\n";
constexpr std::string_view kSpaces = " \t\r";
constexpr size_t kMaxPictureBytes = 1000;

// Rows of 'X' and '.'.
using Grid = std::vector<std::string>;

bool IsOneOf(std::string_view letters, char letter) {
  return letters.find(letter) != std::string_view::npos;
}

int Height(const Grid& grid) { return static_cast<int>(grid.size()); }
int Width(const Grid& grid) { return static_cast<int>(grid.front().size()); }

absl::StatusOr<Grid> ParseGrid(std::string_view picture) {
  RETURN_IF_ERROR(CheckLimit("", picture.size(), kMaxPictureBytes, "bytes"));
  Grid grid(1);
  for (const char letter : picture) {
    if (IsOneOf(kRowEnds, letter)) {
      grid.emplace_back();
    } else if (IsOneOf(kMarked, letter) || IsOneOf(kUnmarked, letter)) {
      grid.back() += IsOneOf(kMarked, letter) ? 'X' : '.';
    } else if (!IsOneOf(kSpaces, letter)) {
      return InvalidField(
          "", fmt::format("{} has a stray character in row {}; draw with X and '.', and put '/' "
                          "between rows",
                          Quoted(picture), grid.size()));
    }
  }
  std::erase(grid, "");
  if (picture.find_first_of(kMarked) == std::string_view::npos) {
    return InvalidField("",
                        fmt::format("{} is empty; mark at least one cell with X", Quoted(picture)));
  }
  for (int row = 1; row < Height(grid); ++row) {
    if (grid[row].size() == grid[0].size()) continue;
    return InvalidField("", fmt::format("{} has {} cells in row 1 but {} in row {}; the rows must "
                                        "be equally long",
                                        Quoted(picture), Width(grid), grid[row].size(), row + 1));
  }
  return grid;
}

// A quarter turn clockwise.
Grid Turned(const Grid& grid) {
  Grid turned(Width(grid));
  for (int row = Height(grid) - 1; row >= 0; --row) {
    for (int place = 0; place < Width(grid); ++place) turned[place] += grid[row][place];
  }
  return turned;
}

// Without its empty margins.
Grid Cropped(Grid grid) {
  for (int side = 0; side < 4; ++side) {
    while (!IsOneOf(grid.back(), 'X')) grid.pop_back();
    grid = Turned(grid);
  }
  return grid;
}

CellMask CellsAt(const Format& format, const Grid& grid, int top, int left) {
  CellMask cells = 0;
  for (int row = 0; row < Height(grid); ++row) {
    for (int place = 0; place < Width(grid); ++place) {
      if (grid[row][place] == 'X') cells |= CellBit(format.Cell(top + row, left + place));
    }
  }
  return cells;
}

}  // namespace

Shape MakeShape(const Format& format, CellMask cells) {
  Shape shape{cells, cells & format.NumberedCells(), ShapeKind::kOther};
  for (const Shape& line : Lines(format)) {
    if (line.needed == shape.needed) shape.kind = line.kind;
  }
  return shape;
}

std::vector<Shape> Lines(const Format& format) {
  std::vector<Shape> lines;
  const auto add = [&](CellMask cells, ShapeKind kind) {
    lines.push_back({cells, cells & format.NumberedCells(), kind});
  };
  for (int row = 0; row < format.rows(); ++row) add(format.RowCells(row), ShapeKind::kRow);
  if (format.is_ticket()) return lines;

  CellMask from_left = 0;
  CellMask from_right = 0;
  for (int i = 0; i < format.width(); ++i) {
    add(format.ColumnCells(i), ShapeKind::kColumn);
    from_left |= CellBit(format.Cell(i, i));
    from_right |= CellBit(format.Cell(i, format.width() - 1 - i));
  }
  add(from_left, ShapeKind::kDiagonal);
  add(from_right, ShapeKind::kDiagonal);
  return lines;
}

absl::StatusOr<std::vector<CellMask>> PlacePicture(const Format& format, std::string_view picture,
                                                   Movement movement) {
  ASSIGN_OR_RETURN(Grid grid, ParseGrid(picture));
  const bool fits = Height(grid) <= format.rows() && Width(grid) <= format.width();
  const bool fills = Height(grid) == format.rows() && Width(grid) == format.width();
  if (!(movement.anywhere ? fits : fills)) {
    return InvalidField(
        "", fmt::format("{} is {} by {} cells; for {} balls a picture is {} rows of {}, or smaller "
                        "if it may go anywhere",
                        Quoted(picture), Height(grid), Width(grid), format.balls(), format.rows(),
                        format.width()));
  }
  if (movement.anywhere) grid = Cropped(grid);

  std::vector<CellMask> places;
  for (int turn = 0; turn < (movement.rotate ? 4 : 1); ++turn, grid = Turned(grid)) {
    for (int top = 0; top + Height(grid) <= format.rows(); ++top) {
      for (int left = 0; left + Width(grid) <= format.width(); ++left) {
        const CellMask cells = CellsAt(format, grid, top, left);
        if (std::count(places.begin(), places.end(), cells) == 0) places.push_back(cells);
      }
    }
  }
  return places;
}

std::string PictureOf(const Format& format, CellMask cells) {
  std::string picture;
  for (int cell = 0; cell < format.cells(); ++cell) {
    if (cell > 0 && cell % format.width() == 0) picture += '/';
    picture += (cells & CellBit(cell)) != 0 ? 'X' : '.';
  }
  return picture;
}

std::string ShapeName(const Format& format, const Shape& shape) {
  const int first = std::countr_zero(shape.needed);
  switch (shape.kind) {
    case ShapeKind::kRow:
      return fmt::format("row {}", first / format.width() + 1);
    case ShapeKind::kColumn:
      return fmt::format("column {}", format.ColumnName(first));
    case ShapeKind::kDiagonal:
      return first == 0 ? "diagonal from top left" : "diagonal from top right";
    case ShapeKind::kOther:
      break;
  }
  return shape.needed == format.NumberedCells() ? "full house" : PictureOf(format, shape.cells);
}

}  // namespace oddswright::bingo
