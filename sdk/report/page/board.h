// Pictures that are marks on a grid: roads, bingo cards and rows of playing cards. Marks are SVG
// about the middle of a cell that is 24 units wide, and are joined by adding them.

#pragma once

#include <string>
#include <string_view>

namespace oddswright::report {

inline constexpr std::string_view kInk = "#1b2430";
inline constexpr std::string_view kPaper = "#fff";
inline constexpr std::string_view kShade = "#bcd2ec";

std::string Square(std::string_view fill);
std::string Disc(std::string_view fill, double radius, double x = 0, double y = 0);
std::string Ring(std::string_view colour, double radius, double thickness);
std::string Writing(std::string_view text, std::string_view colour, double size, double x = 0,
                    double y = 0);

class Board {
 public:
  Board(int columns, int rows, double cell_pixels)
      : columns_(columns), rows_(rows), cell_pixels_(cell_pixels) {}

  void Put(int column, int row, std::string_view marks);

  // The board under a caption, which may be empty.
  std::string Tile(std::string_view caption) const;

 private:
  int columns_;
  int rows_;
  double cell_pixels_;
  std::string marks_;
};

// A figure's markup: tiles side by side, on as many lines as the page's width needs. Joined tiles
// touch, and a narrow page leaves out those that are blank.
std::string TilesApart(std::string_view tiles);
std::string TilesJoined(std::string_view tiles);

}  // namespace oddswright::report
