#include "core/bingo/calls.h"

#include <algorithm>
#include <array>

#include "base/errors.h"
#include "base/status_macros.h"

namespace oddswright::bingo {
namespace {

// The cell that each ball marks, if any.
std::array<CellMask, kMaxBalls + 1> CellsByBall(const Card& card) {
  std::array<CellMask, kMaxBalls + 1> cells{};
  for (int cell = 0; cell < kMaxCells; ++cell) cells[card.number(cell)] = CellBit(cell);
  return cells;
}

}  // namespace

absl::Status CheckNextCall(const Format& format, std::span<const int> calls, int ball) {
  RETURN_IF_ERROR(CheckBall("", ball, format));
  const auto earlier = std::find(calls.begin(), calls.end(), ball);
  if (earlier == calls.end()) return absl::OkStatus();
  return InvalidField("", fmt::format("{} was already called, on call {}; a ball comes only once",
                                      ball, earlier - calls.begin() + 1));
}

CellMask Marks(const Card& card, std::span<const int> calls) {
  const auto cells = CellsByBall(card);
  CellMask marked = 0;
  for (const int ball : calls) marked |= cells[ball];
  return marked;
}

std::optional<int> FinishingCall(const Pattern& pattern, const Card& card,
                                 std::span<const int> calls) {
  const auto cells = CellsByBall(card);
  CellMask marked = 0;
  int call = 0;
  for (const int ball : calls) {
    ++call;
    marked |= cells[ball];
    if (cells[ball] != 0 && pattern.IsWon(marked)) return call;
  }
  return std::nullopt;
}

std::vector<int> CompleteShapes(const Pattern& pattern, const Card& card,
                                std::span<const int> calls) {
  const CellMask marked = Marks(card, calls);
  std::vector<int> complete;
  for (int shape = 0; shape < std::ssize(pattern.shapes()); ++shape) {
    if (pattern.shapes()[shape].IsComplete(marked)) complete.push_back(shape);
  }
  return complete;
}

}  // namespace oddswright::bingo
