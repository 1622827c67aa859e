// One game of a simulation.

#include <algorithm>
#include <string>

#include "base/text.h"
#include "fmt/format.h"
#include "sdk/cli/bingo/rules_report.h"
#include "sdk/cli/bingo/simulate_report.h"
#include "sdk/cli/show/numbers.h"

namespace oddswright::cli {
namespace {

constexpr int kMaxDrawnWinners = 10;

// Whether one of the winner's complete shapes has an X at this place of its picture.
bool IsInCompleteShape(const v1::BingoTrace& trace, const v1::BingoTrace::Winner& winner,
                       size_t place) {
  return std::any_of(winner.shapes().begin(), winner.shapes().end(), [&](int shape) {
    return trace.pattern().shapes(shape).picture()[place] == 'X';
  });
}

// Any shape's picture gives the layout of the card.
void DrawWinner(const v1::BingoTrace& trace, const v1::BingoTrace::Winner& winner, Terminal& out) {
  const std::string& layout = trace.pattern().shapes(0).picture();
  const auto called_end = trace.balls().begin() + trace.winning_call();
  int cell = winner.card() * (trace.cards().numbers_size() / trace.finishing_calls_size());
  std::string row;
  for (size_t place = 0; place < layout.size(); ++place) {
    if (layout[place] == '/') {
      out.Line("{}", row.substr(0, row.find_last_not_of(' ') + 1));
      row.clear();
      continue;
    }
    const int number = trace.cards().numbers(cell++);
    const std::string text = number == 0 ? " *" : fmt::format("{:2}", number);
    if (IsInCompleteShape(trace, winner, place)) {
      row += out.Styled("[" + text + "]", Style::kGreen) + " ";
    } else if (number == 0 || std::find(trace.balls().begin(), called_end, number) != called_end) {
      row += out.Styled("(" + text + ")", Style::kBold) + " ";
    } else {
      row += " " + text + "  ";
    }
  }
  out.Line("{}", row.substr(0, row.find_last_not_of(' ') + 1));
}

}  // namespace

void PrintBingoReplay(const v1::ReplayTrialResponse& replay, Terminal& out) {
  const v1::BingoTrace& trace = replay.bingo();
  const int call = trace.winning_call();
  out.Title(fmt::format("Bingo, {}: {}", FormatText(trace.format()), PatternText(trace.pattern())));
  out.Line("{}, trial {} of seed {}, scheme {}", Counted(trace.finishing_calls_size(), "card"),
           replay.trial(), replay.seed(), Printable(replay.scheme()));
  out.Paragraph(fmt::format("Calls: {}",
                            fmt::join(trace.balls().begin(), trace.balls().begin() + call, " ")));
  out.Paragraph(
      fmt::format("Call {}, ball {}, ends the game with {}. [ ] is a complete shape, and "
                  "( ) another mark.",
                  call, trace.balls(call - 1), Counted(trace.winners_size(), "winner")));
  for (int i = 0; i < std::min(trace.winners_size(), kMaxDrawnWinners); ++i) {
    const v1::BingoTrace::Winner& winner = trace.winners(i);
    out.Heading("Card " + Printable(winner.id()) +
                (winner.owner().empty() ? "" : " (" + Printable(winner.owner()) + ")"));
    DrawWinner(trace, winner, out);
  }
  if (trace.winners_size() > kMaxDrawnWinners) {
    out.Paragraph("and " + Counted(trace.winners_size() - kMaxDrawnWinners, "more winner") +
                  ", which --json lists.");
  }
}

}  // namespace oddswright::cli
