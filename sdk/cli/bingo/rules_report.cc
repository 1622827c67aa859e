#include "sdk/cli/bingo/rules_report.h"

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "base/text.h"
#include "oddswright/v1/bingo_odds.pb.h"
#include "sdk/cli/show/numbers.h"

namespace oddswright::cli {
namespace {

constexpr int kMaxDrawnShapes = 24;
constexpr std::string_view kGap = "    ";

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
    const bool is_free = format.free_cell() && i == picture.size() / 2;
    rows.back() += picture[i] == 'X' ? out.Styled(is_free ? "*" : "X", Style::kBold)
                                     : out.Styled(".", Style::kFaint);
  }
  return rows;
}

}  // namespace

std::string FormatText(const v1::BingoFormat& format) {
  const std::string balls = Counted(format.balls(), "ball");
  if (format.free_cell() == (format.balls() == 75)) return balls;
  return balls + (format.free_cell() ? ", free centre" : ", no free cell");
}

std::string PatternText(const v1::BingoPattern& pattern) {
  std::string shapes = Counted(pattern.shapes_size(), "shape");
  if (pattern.at_least() > 1) {
    shapes = fmt::format("any {} of {}", pattern.at_least(), shapes);
  } else if (pattern.shapes_size() > 1) {
    shapes = "any of " + shapes;
  }
  if (pattern.name().empty()) return shapes;
  return Printable(pattern.name()) + (pattern.at_least() > 1 ? " (" + shapes + ")" : "");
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

void DrawPattern(const v1::BingoFormat& format, const v1::BingoPattern& pattern, Terminal& out) {
  const int drawn = std::min(pattern.shapes_size(), kMaxDrawnShapes);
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
  if (drawn < pattern.shapes_size()) {
    out.Paragraph("and " + Counted(pattern.shapes_size() - drawn, "more shape"));
  }
}

std::string AmountText(const std::string& amount) {
  const size_t slash = amount.find('/');
  if (slash == std::string::npos) return Grouped(amount);
  const int64_t denominator = std::strtoll(amount.c_str() + slash + 1, nullptr, 10);
  if (denominator <= 0 || 100 % denominator != 0) return amount;
  return Grouped(Fixed(std::strtod(amount.c_str(), nullptr) / static_cast<double>(denominator), 2));
}

}  // namespace oddswright::cli
