#include "sdk/report/page/board.h"

#include "fmt/core.h"
#include "oddswright/io/output.h"

namespace oddswright::report {
namespace {

constexpr int kCell = 24;

}  // namespace

std::string Square(std::string_view fill) {
  return fmt::format(
      R"(<path d="M-12-12H12V12H-12z" fill="{}" stroke="#8894a5" stroke-width=".7"/>)", fill);
}

std::string Disc(std::string_view fill, double radius, double x, double y) {
  return fmt::format(R"(<circle cx="{}" cy="{}" r="{}" fill="{}" stroke="#fff"/>)", x, y, radius,
                     fill);
}

std::string Ring(std::string_view colour, double radius, double thickness) {
  return fmt::format(R"(<circle r="{}" fill="none" stroke="{}" stroke-width="{}"/>)", radius,
                     colour, thickness);
}

std::string Writing(std::string_view text, std::string_view colour, double size, double x,
                    double y) {
  return fmt::format(
      R"(<text x="{}" y="{:.1f}" font-size="{}" font-weight="600" text-anchor="middle" fill="{}">{}</text>)",
      x, y + 0.36 * size, size, colour, io::HtmlText(text));
}

void Board::Put(int column, int row, std::string_view marks) {
  marks_ += fmt::format("\n<g transform=\"translate({} {})\">{}</g>", kCell * column + kCell / 2,
                        kCell * row + kCell / 2, marks);
}

std::string Board::Tile(std::string_view caption) const {
  const int width = kCell * columns_;
  const int height = kCell * rows_;
  std::string grid;
  for (int x = 0; x <= width; x += kCell) grid += fmt::format("M{} 0V{}", x, height);
  for (int y = 0; y <= height; y += kCell) grid += fmt::format("M0 {}H{}", y, width);
  return fmt::format(
      R"(<div class="tile{}"><span>{}</span><svg viewBox="0 0 {} {}" width="{}" height="{}">)"
      R"(<path d="{}" stroke="#d5dae1" fill="none"/>{}</svg></div>)",
      marks_.empty() ? " blank" : "", io::HtmlText(caption), width, height, cell_pixels_ * columns_,
      cell_pixels_ * rows_, grid, marks_);
}

std::string TilesApart(std::string_view tiles) {
  return fmt::format(R"(<div class="tiles">{}</div>)", tiles);
}

std::string TilesJoined(std::string_view tiles) {
  return fmt::format(R"(<div class="tiles joined">{}</div>)", tiles);
}

}  // namespace oddswright::report
