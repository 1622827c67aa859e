#include "sdk/report/terminal.h"

#include <sys/ioctl.h>
#include <unicode/uchar.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <iostream>
#include <sstream>
#include <utility>

#include "base/environment.h"
#include "base/text.h"

namespace oddswright::report {
namespace {

constexpr int kPipedWidth = 100;

int CharacterWidth(UChar32 c) {
  if ((U_GET_GC_MASK(c) & (U_GC_MN_MASK | U_GC_ME_MASK | U_GC_CF_MASK)) != 0) return 0;
  const int width = u_getIntPropertyValue(c, UCHAR_EAST_ASIAN_WIDTH);
  return width == U_EA_WIDE || width == U_EA_FULLWIDTH ? 2 : 1;
}

std::string Aligned(const std::vector<std::string>& cells, const Grid& grid) {
  std::string line;
  for (size_t i = 0; i < cells.size(); ++i) {
    const Grid::Column& column = grid.columns[i];
    const int width = std::max(column.width, DisplayWidth(column.header));
    const std::string padding(width - DisplayWidth(cells[i]), ' ');
    line += column.left ? cells[i] + padding : padding + cells[i];
    line += "  ";
  }
  return line.erase(line.find_last_not_of(' ') + 1);
}

}  // namespace

Terminal Terminal::StandardOutput(Controls controls) {
  return {std::cout, IsTerminal(STDOUT_FILENO) && Environment("NO_COLOR").empty(),
          WidthOf(STDOUT_FILENO), std::move(controls)};
}

std::string Terminal::Styled(std::string_view text, Style style) const {
  constexpr std::array kCodes = {0, 1, 2, 31, 32, 33, 34};
  if (!colour_ || style == Style::kPlain) return std::string(text);
  return fmt::format("\x1b[{}m{}\x1b[0m", kCodes[static_cast<size_t>(style)], text);
}

void Terminal::Title(std::string_view text) { Line("{}", Styled(text, Style::kBold)); }

void Terminal::Heading(std::string_view text) {
  Blank();
  Title(text);
}

void Terminal::Paragraph(std::string_view text) {
  Blank();
  std::istringstream words{std::string(text)};
  std::vector<std::string> unbroken;  // A figure keeps its error with it.
  for (std::string word; words >> word;) {
    if (!unbroken.empty() && (word == "±" || unbroken.back().ends_with(" ±"))) {
      unbroken.back() += " " + word;
    } else {
      unbroken.push_back(word);
    }
  }
  std::string line;
  for (const std::string& word : unbroken) {
    if (!line.empty() &&
        DisplayWidth(line) + 1 + DisplayWidth(word) > std::min(width_, kPipedWidth)) {
      Line("{}", std::exchange(line, ""));
    }
    line += (line.empty() ? "" : " ") + word;
  }
  Line("{}", line);
}

void Terminal::Blank() {
  if (std::exchange(wants_blank_, false)) stream_ << '\n';
}

void Terminal::Tabulate(const Grid& grid) {
  if (grid.has_headers) WriteLine(Styled(Aligned(grid.Headers().cells, grid), Style::kFaint));
  for (const Grid::Row& row : grid.rows) WriteLine(Styled(Aligned(row.cells, grid), row.style));
}

void Terminal::WriteLine(std::string_view text) {
  stream_ << text << '\n';
  wants_blank_ = true;
}

int DisplayWidth(std::string_view text) {
  int width = 0;
  for (size_t next = 0; next < text.size();) {
    const UChar32 c = NextCodePoint(text, next);
    width += c < 0x80 ? 1 : CharacterWidth(c);
  }
  return width;
}

bool IsTerminal(int descriptor) { return isatty(descriptor) == 1 && Environment("TERM") != "dumb"; }

int WidthOf(int descriptor) {
  winsize size{};
  return ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : kPipedWidth;
}

}  // namespace oddswright::report
