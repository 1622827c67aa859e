#include <algorithm>
#include <iterator>
#include <string>
#include <string_view>

#include "base/errors.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "fmt/format.h"
#include "oddswright/io/output.h"
#include "sdk/src/io/bingo/card_style.h"
#include "sdk/src/io/bingo/words.h"

namespace oddswright::io {
namespace {

constexpr int kMostToASheet = 24;

// In millimetres, what A4 and US Letter both have inside their margins, less a little for rounding.
constexpr double kSheetWidth = 186;
constexpr double kSheetHeight = 256;

// --u is what a millimetre of a card at its usual size becomes, down the sheet.
constexpr std::string_view kStyleSheet = R"(@page { margin: 10mm; }
body { margin: 0; font-family: Helvetica, Arial, sans-serif; color: #000; background: #fff; }
section { width: 186mm; margin: 0 auto; display: grid; place-content: start center; }
section { grid-template: repeat(var(--down), auto) / repeat(var(--across), auto); gap: 6mm; }
section + section { break-before: page; }
@media screen { section { margin: 10mm auto; } }
table { border-collapse: collapse; table-layout: fixed; border: calc(0.6 * var(--u)) solid; }
table { width: var(--width); font-size: calc(9.2 * var(--u)); line-height: 1; }
caption { caption-side: bottom; text-align: left; line-height: calc(4.5 * var(--u)); }
caption { font-size: var(--caption); }
th { height: calc(13 * var(--u)); padding: 0; border-bottom: calc(0.6 * var(--u)) solid; }
th.title { height: calc(8 * var(--u)); font-size: var(--title); }
caption, th.title { white-space: nowrap; }
td { height: calc(17 * var(--u)); padding: 0; border: 0.2mm solid; text-align: center; }
td.free { font-size: 0.46em; font-weight: bold; }
.tickets section { gap: 2mm; grid-auto-flow: column; }
.tickets table { font-size: calc(7.8 * var(--u)); }
.tickets td { height: calc(11 * var(--u)); }
.tickets td:empty { background: #e6e6e6; print-color-adjust: exact; }
)";

// A generous measure of a line of text, in ems.
double EmsOf(std::string_view text) {
  double ems = 0;
  for (size_t at = 0; at < text.size();) {
    const int32_t letter = NextCodePoint(text, at);
    const bool is_wide = letter < 0 || letter > '~' || letter == 'M' || letter == 'W' ||
                         letter == 'm' || letter == 'w' || letter == '@' || letter == '%';
    ems += is_wide ? 1.1 : letter >= 'A' && letter <= 'Z' ? 0.8 : 0.65;
  }
  return ems;
}

absl::Status CheckPrintedText(std::string_view field, std::string_view text, size_t limit) {
  size_t characters = 0;
  for (size_t at = 0; at < text.size(); ++characters) NextCodePoint(text, at);
  return CheckLimit(field, characters, limit, "characters");
}

class PageStyle : public CardStyle {
 public:
  using CardStyle::CardStyle;

  void Begin(std::string& text) override {
    const std::string& title = set().printing.title;
    fmt::format_to(
        std::back_inserter(text),
        "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
        "<title>{}</title>\n"
        "<meta name=\"description\" content=\"{} design, seed {}, {}\">\n"
        "<style>\n:root {{ {} }}\n{}</style>\n</head>\n<body class=\"{}\">\n<section>\n",
        title.empty() ? fmt::format("{}-ball bingo cards", grid().balls) : HtmlText(title),
        set().design, set().request.seed(), HtmlText(set().scheme), Sizes(), kStyleSheet,
        grid().is_ticket() ? "tickets" : "cards");
  }

  void Add(const PrintedCard& card, std::string& text) override {
    if (card.position > 0 && card.position % PerSheet() == 0) text += "</section>\n<section>\n";
    text += "<table><caption>" + HtmlText(Caption(card.id, card.strip())) + "</caption>\n";
    if (!set().printing.title.empty()) {
      fmt::format_to(std::back_inserter(text), "<tr><th class=\"title\" colspan=\"{}\">{}\n",
                     grid().width, HtmlText(set().printing.title));
    }
    if (grid().balls == 75) text += "<tr><th>B<th>I<th>N<th>G<th>O\n";
    for (int row = 0; row < grid().rows; ++row) {
      text += "<tr>";
      for (int place = 0; place < grid().width; ++place) text += Cell(card.At(row, place));
      text += '\n';
    }
    text += "</table>\n";
  }

  void End(std::string& text) override { text += "</section>\n</body>\n</html>\n"; }

 private:
  int PerSheet() const { return set().printing.per_sheet.value_or(grid().is_ticket() ? 6 : 4); }

  // "Series K7 · Ticket 1001, strip 1 · 14 March".
  std::string Caption(std::string_view id, int strip) const {
    const CardPrinting& printing = set().printing;
    return fmt::format("{}{} {}{}{}",
                       printing.series.empty() ? "" : "Series " + printing.series + " · ",
                       grid().is_ticket() ? "Ticket" : "Card", id,
                       set().in_strips ? fmt::format(", strip {}", strip) : "",
                       printing.date.empty() ? "" : " · " + printing.date);
  }

  // The style sheet's variables: the arrangement that makes the cards largest, and type that fits.
  std::string Sizes() const {
    const bool tickets = grid().is_ticket();
    const double gap = tickets ? 2 : 6;
    const double width = tickets ? 186 : 90;
    const double height = grid().rows * (tickets ? 11 : 17) + (grid().balls == 75 ? 13 : 0) +
                          (set().printing.title.empty() ? 0 : 8) + 5.5;
    const double rules = 0.3 * (grid().rows + 2);   // They do not shrink.
    const double most_stretch = tickets ? 1.7 : 1;  // A ticket's cells are wide, and may be taller.
    const auto down = [&](int columns) { return (PerSheet() + columns - 1) / columns; };
    int across = 1;
    double wide = 0;
    double high = 0;
    for (int columns = 1; columns <= PerSheet(); ++columns) {
      const double widest = ((kSheetWidth + gap) / columns - gap) / width;
      const double highest = ((kSheetHeight + gap) / down(columns) - gap - rules) / height;
      const double scale = std::min(widest, highest);
      const double stretched = std::min(highest, most_stretch * scale);
      if (scale * stretched <= wide * high) continue;
      across = columns;
      wide = scale;
      high = stretched;
    }
    const int64_t last_id = set().request.first_id() + set().request.count();
    const auto type = [&](std::string_view line, double most) {
      return std::min(most * high, (width - 2) * wide / std::max(1.0, EmsOf(Printable(line))));
    };
    return fmt::format(
        "--across: {}; --down: {}; --width: {:.2f}mm; --u: {:.3f}mm; --title: {:.2f}mm; "
        "--caption: {:.2f}mm;",
        across, down(across), width * wide, high, type(set().printing.title, 5),
        type(Caption(std::to_string(last_id), set().request.count()), 3.6));
  }

  std::string Cell(int number) const {
    if (number != kBlank) return fmt::format("<td>{}</td>", number);
    return grid().is_ticket() ? "<td></td>" : "<td class=\"free\">FREE</td>";
  }
};

}  // namespace

absl::Status CheckCardPrinting(const CardPrinting& printing) {
  RETURN_IF_ERROR(CheckPrintedText("title", printing.title, 60));
  RETURN_IF_ERROR(CheckPrintedText("date", printing.date, 30));
  RETURN_IF_ERROR(CheckPrintedText("series", printing.series, 16));
  return CheckRange("per_sheet", printing.per_sheet.value_or(1), 1, kMostToASheet);
}

std::unique_ptr<CardStyle> MakePageStyle(CardSetInfo set) {
  return std::make_unique<PageStyle>(std::move(set));
}

}  // namespace oddswright::io
