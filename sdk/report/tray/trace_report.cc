#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "base/text.h"
#include "fmt/format.h"
#include "oddswright/v1/simulation.pb.h"
#include "sdk/report/numbers.h"
#include "sdk/report/page/board.h"
#include "sdk/report/table.h"
#include "sdk/report/tray/parts.h"
#include "sdk/report/tray/reports.h"

namespace oddswright::report {
namespace {

constexpr int kSide = 3;
constexpr int kTrayCells = kSide * kSide;
constexpr int kWishPiece = 1;
constexpr int kMaxDrawnRounds = 200;

// Empty for an empty cell.
std::string PieceName(const v1::TrayTrace& trace, int piece) {
  if (piece < 0) return "H";
  return piece == 0 || piece > trace.colour_names_size() ? "" : trace.colour_names(piece - 1);
}

bool WasLeftBefore(const v1::TrayTrace& trace, int round, int cell) {
  return round > 0 && trace.rounds(round - 1).left(cell) != 0;
}

std::string Verdict(const v1::ReplayTrialResponse& replay) {
  const v1::TrayTrace& trace = replay.tray();
  const std::string received = Counted(trace.received(), "bag");
  const int bought = trace.rules().bags();
  if (trace.owed() > 0 && replay.has_seed()) {
    return fmt::format("The game was cut short after {}, with {} in hand.", received, trace.owed());
  }
  if (trace.owed() > 0) {
    return fmt::format(
        "The game is NOT over. After {}, the buyer is still owed {}, and all "
        "that is earned from there on.",
        Counted(trace.received(), "piece"), Counted(trace.owed(), "bag"));
  }
  std::string text = fmt::format("The buyer receives {}: {} bought and {} earned.", received,
                                 bought, trace.received() - bought);
  if (trace.lapsed() > 0) {
    text += fmt::format(" The box was then empty, and {} lapsed.", Counted(trace.lapsed(), "bag"));
  }
  if (trace.surplus() > 0) {
    text += fmt::format(" That is {} fewer than were opened: the game was over before the rest.",
                        trace.surplus());
  }
  return text;
}

std::string AboutWish(const v1::TrayTrace& trace) {
  if (trace.rules().wish() == 0) return "";
  const bool seen =
      std::any_of(trace.rounds().begin(), trace.rounds().end(), [](const auto& round) {
        return std::count(round.opened().begin(), round.opened().end(), kWishPiece) > 0;
      });
  return fmt::format(" The wish colour is {}{}.", Printable(PieceName(trace, kWishPiece)),
                     seen ? "" : ", which never came up");
}

std::string AwardText(const v1::TrayRound::Award& award) {
  std::vector<int> cells;
  for (const int cell : award.cells()) cells.push_back(cell + 1);
  std::string text = fmt::format("+{} {}", award.bags(), TrayEventName(award.event()));
  if (cells.empty() || cells.size() == kTrayCells) return text;
  return fmt::format("{}, cell{} {}", text, cells.size() > 1 ? "s" : "", fmt::join(cells, " "));
}

void AddRound(const v1::TrayTrace& trace, int index, Table& table) {
  const v1::TrayRound& round = trace.rounds(index);
  std::vector<std::string> notes;
  for (const v1::TrayRound::Award& award : round.awards()) notes.push_back(AwardText(award));
  if (!round.settled()) notes.emplace_back("the deal is not finished");
  if (notes.empty()) notes.emplace_back("nothing");
  for (int row = 0; row < std::max<int>(kSide, static_cast<int>(notes.size())); ++row) {
    std::vector<Cell> cells(kSide + 3);
    for (int column = 0; row < kSide && column < kSide; ++column) {
      const int cell = kSide * row + column;
      const std::string name = PieceName(trace, round.dealt(cell));
      cells[1 + column] = WasLeftBefore(trace, index, cell) ? "(" + name + ")"
                          : name.empty()                    ? " ."
                                                            : " " + name;
    }
    if (row < std::ssize(notes)) cells[kSide + 1] = notes[row];
    if (row == 0) cells.front() = Grouped(index + 1);
    if (row == 0) cells.back() = Grouped(round.in_hand());
    table.Add(cells);
  }
  if (index + 1 < trace.rounds_size()) table.Add({});
}

// Numbered colours get a tint each. A name might belie one.
std::string PieceMarks(const v1::TrayTrace& trace, int piece) {
  constexpr std::array kTints = {"#ffd166", "#a8d8f0", "#b5e3b0", "#f5b5b0", "#d3c0f0",
                                 "#f7c9e3", "#a6e3dc", "#d9c7a3", "#d5dae1"};
  if (piece == 0) return "";
  if (piece < 0) return Disc(kInk, 9.5) + Writing("H", kPaper, 10);
  const std::string name = PieceName(trace, piece);
  const bool numbered = name.find_first_not_of("0123456789") == std::string::npos;
  const std::string label = Printable(Utf8Prefix(name, 3));
  const bool wished = piece == kWishPiece && trace.rules().wish() > 0;
  return Disc(numbered ? kTints[(piece - 1) % kTints.size()] : kPaper, 9.5) +
         Ring(kInk, 9.5, wished ? 2 : 0.3) + Writing(label, kInk, label.size() > 2 ? 8 : 10);
}

Figure RoundsFigure(const v1::TrayTrace& trace) {
  std::string tiles;
  for (int index = 0; index < std::min(trace.rounds_size(), kMaxDrawnRounds); ++index) {
    const v1::TrayRound& round = trace.rounds(index);
    Board board(kSide, kSide, /*cell_pixels=*/44);
    for (int cell = 0; cell < kTrayCells; ++cell) {
      const bool leaves = round.dealt(cell) != round.left(cell);
      board.Put(cell % kSide, cell / kSide,
                Square(leaves ? kShade : kPaper) + PieceMarks(trace, round.dealt(cell)));
    }
    int earned = 0;
    for (const v1::TrayRound::Award& award : round.awards()) earned += award.bags();
    tiles += board.Tile(fmt::format("{}. +{}, {} in hand", index + 1, earned, round.in_hand()));
  }
  Figure figure{.title = "The tray after each deal",
                .markup = TilesApart(tiles),
                .legend = {{Square(kShade), "Leaves the tray"}},
                .wide = true};
  if (trace.rules().wish() > 0)
    figure.legend.push_back({PieceMarks(trace, kWishPiece), "The wish"});
  if (trace.rounds_size() > kMaxDrawnRounds) {
    figure.note = fmt::format("These are the first {} rounds.", kMaxDrawnRounds);
  }
  return figure;
}

}  // namespace

void PrintTrayReplay(const v1::ReplayTrialResponse& replay, Report& out) {
  const v1::TrayTrace& trace = replay.tray();
  out.Title(replay.has_seed() ? fmt::format("The tray (对对碰): trial {} of seed {}",
                                            replay.trial(), replay.seed())
                              : "The tray (对对碰): the pieces opened");
  out.Answer(Verdict(replay) + AboutWish(trace));
  out.Draw([&] { return RoundsFigure(trace); });
  Table table("The game, round by round", {"Round", "<", "<", "<", "<Earned", "In hand"});
  std::vector<std::string> opened;
  for (int index = 0; index < trace.rounds_size(); ++index) {
    AddRound(trace, index, table);
    for (const int piece : trace.rounds(index).opened()) opened.push_back(PieceName(trace, piece));
  }

  table.Print(out);
  out.Paragraph(
      fmt::format("Cells are 1 to 9 in reading order, and a piece in brackets was left "
                  "from the round before. The pieces, as opened: {}",
                  Printable(fmt::format("{}", fmt::join(opened, " ")))));
  PrintTrayRules(trace.rules(), {}, {}, out);
}

}  // namespace oddswright::report
