// One game of a simulation.

#include <algorithm>
#include <string>
#include <vector>

#include "base/text.h"
#include "fmt/format.h"
#include "sdk/report/bingo/marked_card.h"
#include "sdk/report/bingo/rules_report.h"
#include "sdk/report/bingo/simulate_report.h"
#include "sdk/report/numbers.h"
#include "sdk/report/terminal.h"

namespace oddswright::report {
namespace {

constexpr int kMaxDrawnWinners = 10;

// Whether one of the winner's complete shapes has an X at this place of its picture.
bool IsInCompleteShape(const v1::BingoTrace& trace, const v1::BingoTrace::Winner& winner,
                       size_t place) {
  return std::any_of(winner.shapes().begin(), winner.shapes().end(), [&](int shape) {
    return trace.pattern().shapes(shape).picture()[place] == 'X';
  });
}

struct TracedCell {
  int number;  // 0 for the free cell.
  Marked marked;
};

// Any shape's picture gives the layout of a card, and `place` is a place in its text.
const std::string& LayoutOf(const v1::BingoTrace& trace) {
  return trace.pattern().shapes(0).picture();
}

TracedCell CellAt(const v1::BingoTrace& trace, const v1::BingoTrace::Winner& winner, size_t place) {
  const int first = winner.card() * (trace.cards().numbers_size() / trace.finishing_calls_size());
  const size_t row = place / (LayoutOf(trace).find('/') + 1);
  const int number = trace.cards().numbers(first + static_cast<int>(place - row));
  if (IsInCompleteShape(trace, winner, place)) return {number, Marked::kInShape};
  const auto called_end = trace.balls().begin() + trace.winning_call();
  const bool marked =
      number == 0 || std::find(trace.balls().begin(), called_end, number) != called_end;
  return {number, marked ? Marked::kYes : Marked::kNo};
}

std::string NumberText(const TracedCell& cell) {
  return cell.number == 0 ? "*" : std::to_string(cell.number);
}

std::string WinnerName(const v1::BingoTrace::Winner& winner) {
  return "Card " + Printable(winner.id()) +
         (winner.owner().empty() ? "" : " (" + Printable(winner.owner()) + ")");
}

void DrawWinner(const v1::BingoTrace& trace, const v1::BingoTrace::Winner& winner, Terminal& out) {
  const std::string layout = LayoutOf(trace) + "/";
  std::vector<MarkedCell> row;
  for (size_t place = 0; place < layout.size(); ++place) {
    if (layout[place] == '/') {
      DrawMarkedRow(row, out);
      row.clear();
      continue;
    }
    const TracedCell cell = CellAt(trace, winner, place);
    row.push_back({NumberText(cell), cell.marked});
  }
}

std::string EndingText(const v1::BingoTrace& trace) {
  return fmt::format("Call {}, ball {}, ends the game with {}.", trace.winning_call(),
                     trace.balls(trace.winning_call() - 1),
                     Counted(trace.winners_size(), "winner"));
}

void DrawWinners(const v1::BingoTrace& trace, int drawn, Terminal& out) {
  out.Paragraph("[ ] is a complete shape, and ( ) another mark.");
  for (int i = 0; i < drawn; ++i) {
    out.Heading(WinnerName(trace.winners(i)));
    DrawWinner(trace, trace.winners(i), out);
  }
}

std::string Backing(Marked marked) {
  if (marked == Marked::kNo) return "";
  return marked == Marked::kInShape ? Square(kShade) : Ring(kInk, 10, 1);
}

Figure WinnersFigure(const v1::BingoTrace& trace, int drawn) {
  std::string tiles;
  for (int i = 0; i < drawn; ++i) {
    tiles += CardBoard(LayoutOf(trace), 36, [&](size_t place) {
               const TracedCell cell = CellAt(trace, trace.winners(i), place);
               return Backing(cell.marked) + Writing(NumberText(cell), kInk, 11);
             }).Tile(WinnerName(trace.winners(i)));
  }
  return {.title = "The winning cards",
          .markup = TilesApart(tiles),
          .legend = {{Backing(Marked::kInShape), "A complete shape"},
                     {Backing(Marked::kYes), "Another mark"}}};
}

}  // namespace

void PrintBingoReplay(const v1::ReplayTrialResponse& replay, Report& out) {
  const v1::BingoTrace& trace = replay.bingo();
  const int call = trace.winning_call();
  out.Title(BingoTitle(trace.pattern(), trace.format()));
  out.Line("{}, trial {} of seed {}, scheme {}", Counted(trace.finishing_calls_size(), "card"),
           replay.trial(), replay.seed(), Printable(replay.scheme()));
  out.Answer(EndingText(trace));
  out.Paragraph(fmt::format("Calls: {}",
                            fmt::join(trace.balls().begin(), trace.balls().begin() + call, " ")));
  const int drawn = std::min(trace.winners_size(), kMaxDrawnWinners);
  out.Draw([&] { return WinnersFigure(trace, drawn); },
           [&](Terminal& text) { DrawWinners(trace, drawn, text); });
  if (trace.winners_size() > kMaxDrawnWinners) {
    out.Paragraph("and " + Counted(trace.winners_size() - kMaxDrawnWinners, "more winner") +
                  ", which " + out.controls().raw_answer + " lists.");
  }
}

}  // namespace oddswright::report
