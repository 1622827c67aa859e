#include "sdk/report/bingo/rules_report.h"

#include <algorithm>
#include <cstdint>
#include <vector>

#include "absl/strings/numbers.h"
#include "base/text.h"
#include "oddswright/v1/bingo_odds.pb.h"
#include "sdk/report/numbers.h"
#include "sdk/report/terminal.h"

namespace oddswright::report {
namespace {

constexpr int kMaxDrawnShapes = 24;
constexpr std::string_view kGap = "    ";

bool IsFree(const v1::BingoFormat& format, const std::string& picture, size_t place) {
  return format.free_cell() && place == picture.size() / 2;
}

// Each cell is two columns wide, so that the card looks square.
std::vector<std::string> RowsOf(const v1::BingoFormat& format, const std::string& picture,
                                const Terminal& out) {
  std::vector<std::string> rows(1);
  for (size_t i = 0; i < picture.size(); ++i) {
    if (picture[i] == '/') {
      rows.emplace_back();
      continue;
    }
    if (!rows.back().empty()) rows.back() += ' ';
    rows.back() += picture[i] == 'X'
                       ? out.Styled(IsFree(format, picture, i) ? "*" : "X", Style::kBold)
                       : out.Styled(".", Style::kFaint);
  }
  return rows;
}

void DrawShapes(const v1::BingoFormat& format, const v1::BingoPattern& pattern, int drawn,
                Terminal& out) {
  const int across = std::clamp(out.width() / 13, 1, 6);
  for (int first = 0; first < drawn; first += across) {
    std::vector<std::string> lines;
    for (int shape = first; shape < std::min(drawn, first + across); ++shape) {
      const std::vector<std::string> rows = RowsOf(format, pattern.shapes(shape).picture(), out);
      lines.resize(rows.size());
      for (size_t row = 0; row < rows.size(); ++row) {
        lines[row].append(shape == first ? "" : kGap).append(rows[row]);
      }
    }
    out.Blank();
    for (const std::string& line : lines) out.Line("{}", line);
  }
}

Figure ShapesFigure(const v1::BingoFormat& format, const v1::BingoPattern& pattern, int drawn) {
  const std::string marked = Disc(kInk, 9);
  std::string tiles;
  for (int shape = 0; shape < drawn; ++shape) {
    const std::string& picture = pattern.shapes(shape).picture();
    tiles += CardBoard(picture, 14, [&](size_t place) {
               if (picture[place] != 'X') return std::string();
               return IsFree(format, picture, place) ? Ring(kInk, 7, 2.5) : marked;
             }).Tile("");
  }
  Figure figure{
      .title = "The shapes", .markup = TilesApart(tiles), .legend = {{marked, "A cell to mark"}}};
  if (format.free_cell()) figure.legend.push_back({Ring(kInk, 7, 2.5), "The free cell"});
  return figure;
}

}  // namespace

Board CardBoard(const std::string& picture, double cell_pixels,
                const std::function<std::string(size_t)>& marks_at) {
  const auto stride = static_cast<int>(picture.find('/')) + 1;
  const auto size = static_cast<int>(picture.size());
  Board board(stride - 1, size / stride + 1, cell_pixels);
  for (int place = 0; place < size; ++place) {
    if (picture[place] != '/') board.Put(place % stride, place / stride, marks_at(place));
  }
  return board;
}

std::string FormatText(const v1::BingoFormat& format) {
  std::string balls = Counted(format.balls(), "ball");
  if (format.free_cell() == (format.balls() == 75)) return balls;
  return balls + (format.free_cell() ? ", free centre" : ", no free cell");
}

std::string PatternName(const v1::BingoPattern& pattern, const v1::BingoFormat& format) {
  const bool is_house = format.balls() == 90 && pattern.name() == "coverall";
  return is_house ? "full house" : Printable(pattern.name());
}

std::string PatternText(const v1::BingoPattern& pattern, const v1::BingoFormat& format) {
  std::string shapes = Counted(pattern.shapes_size(), "shape");
  if (pattern.at_least() > 1) {
    shapes = fmt::format("any {} of {}", pattern.at_least(), shapes);
  } else if (pattern.shapes_size() > 1) {
    shapes = "any of " + shapes;
  }
  if (pattern.name().empty()) return shapes;
  return PatternName(pattern, format) + (pattern.at_least() > 1 ? " (" + shapes + ")" : "");
}

std::string BingoTitle(const v1::BingoPattern& pattern, const v1::BingoFormat& format) {
  return fmt::format("Bingo, {}: {}", FormatText(format), PatternText(pattern, format));
}

std::string RoomAnswer(const std::string& cards, const std::string& calls,
                       const std::string& winners, const std::string& shared_chance) {
  const std::string text = fmt::format("A game with {} lasts {} calls on average", cards, calls);
  if (winners.empty()) return text + ".";
  return fmt::format("{}, and has {} winners; the chance that the prize is shared is {}.", text,
                     winners, shared_chance);
}

std::string PrizeText(const v1::BingoPrize& prize, const v1::BingoFormat& format) {
  const std::string amount = AmountText(prize.amount());
  if (prize.first_call() == prize.last_call()) {
    return fmt::format("{} on call {}", amount, prize.first_call());
  }
  if (prize.first_call() > 1) {
    return fmt::format("{} on calls {} to {}", amount, prize.first_call(), prize.last_call());
  }
  if (prize.last_call() == format.balls()) return amount + " in every game";
  return fmt::format("{} within {} calls", amount, prize.last_call());
}

void DrawPattern(const v1::BingoFormat& format, const v1::BingoPattern& pattern, Report& out) {
  const int drawn = std::min(pattern.shapes_size(), kMaxDrawnShapes);
  out.Draw([&] { return ShapesFigure(format, pattern, drawn); },
           [&](Terminal& text) { DrawShapes(format, pattern, drawn, text); });
  if (drawn < pattern.shapes_size()) {
    out.Paragraph("and " + Counted(pattern.shapes_size() - drawn, "more shape"));
  }
}

std::string AmountText(const std::string& amount) {
  const size_t slash = amount.find('/');
  if (slash == std::string::npos) return Grouped(amount);
  uint64_t numerator = 0;
  uint64_t denominator = 0;
  constexpr uint64_t kMillion = 1'000'000;
  const bool is_decimal = absl::SimpleAtoi(amount.substr(0, slash), &numerator) &&
                          absl::SimpleAtoi(amount.substr(slash + 1), &denominator) &&
                          denominator > 0 && kMillion % denominator == 0;
  if (!is_decimal) return amount;
  std::string decimals = fmt::format("{:06}", numerator % denominator * (kMillion / denominator));
  while (decimals.size() > 2 && decimals.ends_with('0')) decimals.pop_back();
  return Grouped(numerator / denominator) + "." + decimals;
}

}  // namespace oddswright::report
