#include "core/bingo/live/outlook.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "core/bingo/odds/one_card.h"

namespace oddswright::bingo {

std::map<int, int> Outlook::EndingBalls() const {
  std::map<int, int> winners;
  if (room_.is_over()) return winners;
  for (const int card : race_.CardsToGo(1, cards_.size())) {
    for (const int ball : WantedBalls(card)) ++winners[ball];
  }
  return winners;
}

std::vector<int> Outlook::LeadingCards(int most) const {
  std::vector<int> leaders;
  const bool is_over = room_.is_over();
  for (const int card : race_.CardsToGo(0, cards_.size())) {
    if (std::ssize(leaders) == most) break;
    if (is_over || !room_.Counts(card, prize_)) leaders.push_back(card);
  }
  for (int to_go = 1; to_go <= kMaxCells; ++to_go) {
    const std::vector<int> cards = race_.CardsToGo(to_go, most - static_cast<int>(leaders.size()));
    leaders.insert(leaders.end(), cards.begin(), cards.end());
  }
  return leaders;
}

std::vector<int> Outlook::WantedBalls(int card) const {
  const MarkSet marks = cards_.marks(card);
  CellMask wanted = 0;
  for (int cell = 0; cell < kMaxCells; ++cell) {
    if (race_.table().ToGo(marks | cards_.layout().BitOf(cell)) < ToGo(card)) {
      wanted |= CellBit(cell);
    }
  }
  return BallsIn(card, wanted);
}

std::vector<OpenShape> Outlook::NearestShapes(int card, int most) const {
  const std::vector<Shape>& shapes = room_.programme().prizes()[prize_].pattern.shapes();
  const CellMask marked = cards_.layout().Unpack(cards_.marks(card));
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
    nearest.push_back({shape, BallsIn(card, shapes[shape].needed & ~marked)});
  }
  return nearest;
}

Fraction Outlook::ChanceWithin(int card, int calls) {
  const auto [entry, is_new] = completions_.try_emplace(cards_.marks(card));
  if (is_new) entry->second = race_.table().winning_sets().CountCompletions(entry->first);
  return ChanceOfWinning(entry->second, cards_.balls_left(), calls);
}

std::vector<int> Outlook::BallsIn(int card, CellMask cells) const {
  std::vector<int> balls;
  for (; cells != 0; cells &= cells - 1) {
    balls.push_back(cards_.number(card, std::countr_zero(cells)));
  }
  std::sort(balls.begin(), balls.end());
  return balls;
}

}  // namespace oddswright::bingo
