#include "sdk/report/bingo/marked_card.h"

namespace oddswright::report {

void DrawMarkedRow(const std::vector<MarkedCell>& cells, Terminal& out) {
  std::string row;
  for (const MarkedCell& cell : cells) {
    const std::string text = fmt::format("{:>2}", cell.text);
    row += cell.marked == Marked::kInShape ? out.Styled("[" + text + "]", Style::kGreen)
           : cell.marked == Marked::kYes   ? out.Styled("(" + text + ")", Style::kBold)
                                           : " " + text + " ";
    row += ' ';
  }
  out.Line("{}", row.substr(0, row.find_last_not_of(' ') + 1));
}

}  // namespace oddswright::report
