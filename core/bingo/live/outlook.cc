#include "core/bingo/live/outlook.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "core/bingo/odds/one_card.h"

namespace oddswright::bingo {
namespace {

std::vector<int> BallsIn(const Card& card, CellMask cells) {
  std::vector<int> balls;
  for (; cells != 0; cells &= cells - 1) balls.push_back(card.number(std::countr_zero(cells)));
  std::sort(balls.begin(), balls.end());
  return balls;
}

}  // namespace

std::map<int, int> EndingBalls(const LiveRoom& room) {
  std::map<int, int> winners;
  if (room.is_over()) return winners;
  for (const int card : room.CardsToGo(1, room.to_go_counts()[1])) {
    for (const int ball : WantedBalls(room, card)) ++winners[ball];
  }
  return winners;
}

std::vector<int> LeadingCards(const LiveRoom& room, int most) {
  std::vector<int> leaders;
  for (int to_go = 0; to_go <= kMaxCells; ++to_go) {
    const std::vector<int> cards = room.CardsToGo(to_go, most - static_cast<int>(leaders.size()));
    leaders.insert(leaders.end(), cards.begin(), cards.end());
  }
  return leaders;
}

std::vector<int> WantedBalls(const LiveRoom& room, int card) {
  const Stage& stage = room.stage();
  const MarkSet marks = room.marks(card);
  CellMask wanted = 0;
  for (int cell = 0; cell < kMaxCells; ++cell) {
    if (stage.ToGo(marks | room.layout().BitOf(cell)) < stage.ToGo(marks)) wanted |= CellBit(cell);
  }
  return BallsIn(room.cards()[card], wanted);
}

std::vector<OpenShape> NearestShapes(const LiveRoom& room, int card, int most) {
  const std::vector<Shape>& shapes = room.stage().pattern().shapes();
  const CellMask marked = room.layout().Unpack(room.marks(card));
  std::vector<std::pair<int, int>> ranked;  // The balls lacking, and the shape.
  for (int shape = 0; shape < std::ssize(shapes); ++shape) {
    const int lacking = std::popcount(shapes[shape].needed & ~marked);
    if (lacking > 0) ranked.emplace_back(lacking, shape);
  }
  const auto end = ranked.begin() + std::min<ptrdiff_t>(most, std::ssize(ranked));
  std::partial_sort(ranked.begin(), end, ranked.end());
  ranked.erase(end, ranked.end());

  std::vector<OpenShape> nearest;
  nearest.reserve(ranked.size());
  for (const auto& [lacking, shape] : ranked) {
    nearest.push_back({shape, BallsIn(room.cards()[card], shapes[shape].needed & ~marked)});
  }
  return nearest;
}

Fraction CompletionOdds::Within(int card, int calls) {
  const auto [entry, is_new] = completions_.try_emplace(room_.marks(card));
  if (is_new) entry->second = room_.stage().winning_sets().CountCompletions(entry->first);
  return ChanceOfWinning(entry->second, room_.balls_left(), calls);
}

}  // namespace oddswright::bingo
