#include <iterator>

#include "fmt/format.h"
#include "oddswright/io/output.h"
#include "sdk/src/io/bingo/card_style.h"
#include "sdk/src/io/bingo/words.h"

namespace oddswright::io {
namespace {

// Four cards or one strip to a sheet of A4 or US Letter.
constexpr std::string_view kStyleSheet = R"(@page { margin: 10mm; }
body { margin: 0; font-family: Helvetica, Arial, sans-serif; color: #000; background: #fff; }
section { width: 186mm; margin: 0 auto; display: flex; flex-wrap: wrap; gap: 6mm; }
section + section { break-before: page; }
@media screen { section { margin: 10mm auto; } }
table { border-collapse: collapse; table-layout: fixed; width: 90mm; border: 0.6mm solid; }
caption { caption-side: bottom; padding-top: 1mm; font-size: 8pt; text-align: left; }
th { height: 13mm; font-size: 26pt; border-bottom: 0.6mm solid; }
td { height: 17mm; padding: 0; border: 0.2mm solid; text-align: center; font-size: 26pt; }
td.free { font-size: 12pt; font-weight: bold; }
.tickets section { gap: 2mm; }
.tickets table { width: 186mm; }
.tickets td { height: 11mm; font-size: 22pt; }
.tickets td:empty { background: #e6e6e6; print-color-adjust: exact; }
)";

class PageStyle : public CardStyle {
 public:
  using CardStyle::CardStyle;

  void Begin(std::string& text) override {
    fmt::format_to(std::back_inserter(text),
                   "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                   "<title>{}-ball bingo cards</title>\n"
                   "<meta name=\"description\" content=\"{} design, seed {}, {}\">\n"
                   "<style>\n{}</style>\n</head>\n<body class=\"{}\">\n<section>\n",
                   grid().balls, set().design, set().request.seed(), HtmlText(set().scheme),
                   kStyleSheet, grid().is_ticket() ? "tickets" : "cards");
  }

  void Add(const PrintedCard& card, std::string& text) override {
    const int per_sheet = grid().is_ticket() ? 6 : 4;
    if (card.position > 0 && card.position % per_sheet == 0) text += "</section>\n<section>\n";
    fmt::format_to(std::back_inserter(text), "<table><caption>{} {}{}</caption>\n",
                   grid().is_ticket() ? "Ticket" : "Card", HtmlText(card.id),
                   set().in_strips ? fmt::format(", strip {}", card.strip()) : "");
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
  std::string Cell(int number) const {
    if (number != kBlank) return fmt::format("<td>{}</td>", number);
    return grid().is_ticket() ? "<td></td>" : "<td class=\"free\">FREE</td>";
  }
};

}  // namespace

std::unique_ptr<CardStyle> MakePageStyle(CardSetInfo set) {
  return std::make_unique<PageStyle>(std::move(set));
}

}  // namespace oddswright::io
