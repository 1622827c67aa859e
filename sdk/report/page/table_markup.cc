#include "sdk/report/page/table_markup.h"

#include <algorithm>
#include <array>
#include <vector>

#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "oddswright/io/output.h"
#include "sdk/report/numbers.h"
#include "sdk/report/terminal.h"

namespace oddswright::report {
namespace {

constexpr size_t kMaxTableCells = 20'000;
constexpr size_t kRowsWithoutScrolling = 40;

// Widths are in characters.
constexpr int kWidestUnwrapped = 28;
constexpr int kPhoneWidth = 44;
constexpr int kWrappedOnPhone = 12;  // The least that a column of words is given.

int WidestWord(const std::string& text) {
  int widest = 0;
  for (const absl::string_view word : absl::StrSplit(text, ' ')) {
    widest = std::max(widest, DisplayWidth({word.data(), word.size()}));
  }
  return widest;
}

bool IsFigure(const std::string& text) {
  return text.find_first_not_of("0123456789,./%+-<>= ") == std::string::npos;
}

// A long name may be broken anywhere, and a long fraction after its stroke.
std::string CellMarkup(const std::string& text) {
  std::string markup = TextMarkup(text);
  if (WidestWord(text) <= kWidestUnwrapped) return markup;
  const std::string parted = absl::StrReplaceAll(text, {{"/", " "}});
  return IsFigure(text) && WidestWord(parted) < kPhoneWidth
             ? absl::StrReplaceAll(markup, {{"/", "/<wbr>"}})
             : R"(<span class="anywhere">)" + markup + "</span>";
}

bool FitsPhone(const Grid& grid) {
  int width = 0;
  for (size_t i = 0; i < grid.columns.size(); ++i) {
    const Grid::Column& column = grid.columns[i];
    if (column.plot) continue;
    int least = column.left ? std::min(column.width, kWrappedOnPhone) : column.width;
    for (const Grid::Row& row : grid.rows) least = std::max(least, WidestWord(row.cells[i]));
    width += std::max(least, WidestWord(column.header)) + 1;
  }
  return width <= kPhoneWidth;
}

// With `labelled`, each cell bears its column's header.
std::string RowMarkup(const Grid& grid, const Grid::Row& row, std::string_view tag, bool labelled) {
  constexpr std::array kClasses = {"", "bold", "faint", "red", "green", "yellow", "blue"};
  std::string html =
      row.style == Style::kPlain
          ? "<tr>"
          : fmt::format(R"(<tr class="{}">)", kClasses[static_cast<size_t>(row.style)]);
  for (size_t i = 0; i < row.cells.size(); ++i) {
    const Grid::Column& column = grid.columns[i];
    if (column.plot) continue;
    const bool wraps = column.width > kWidestUnwrapped;
    std::string look = column.left ? fmt::format(R"( class="left{}")", wraps ? " wrapped" : "")
                       : wraps     ? R"( class="wrapped")"
                                   : "";
    if (labelled && !column.header.empty()) {
      look += fmt::format(R"( data-label="{}")", io::HtmlText(column.header));
    }
    html += fmt::format("<{0}{1}>{2}</{0}>", tag, look, CellMarkup(row.cells[i]));
  }
  return html + "</tr>\n";
}

}  // namespace

std::string TableMarkup(const Grid& grid) {
  const size_t rows = grid.rows.size();
  const size_t shown = std::min(rows, kMaxTableCells / std::max<size_t>(grid.columns.size(), 1));
  const bool stacks = !FitsPhone(grid);
  std::string html = fmt::format(R"(<div class="table{}{}"><table>)", stacks ? " stacks" : "",
                                 shown > kRowsWithoutScrolling ? " long" : "");
  if (grid.has_headers)
    html += "<thead>" + RowMarkup(grid, grid.Headers(), "th", false) + "</thead>";
  html += "<tbody>\n";
  for (size_t i = 0; i < shown; ++i) html += RowMarkup(grid, grid.rows[i], "td", stacks);
  html += "</tbody></table></div>\n";
  if (shown == rows) return html;
  return html + fmt::format(
                    "<p class=\"cut\">These are the first {} of {} rows. The command's "
                    "ordinary output has them all.</p>\n",
                    Grouped(shown), Grouped(rows));
}

std::string TextMarkup(std::string_view text) {
  return absl::StrReplaceAll(io::HtmlText(text),
                             {{" ± ", "&nbsp;±&nbsp;"}, {"(1 in ", "(1&nbsp;in&nbsp;"}});
}

}  // namespace oddswright::report
