#include "core/bingo/simulation/game.h"

#include <algorithm>
#include <cstddef>
#include <optional>

#include "core/bingo/calls.h"
#include "core/simulation/turn.h"

namespace oddswright::bingo {

Outcome PlayGame(const Pattern& pattern, std::span<const Card> cards, std::span<const int> calls) {
  Outcome outcome;
  for (size_t card = 0; card < std::min(cards.size(), outcome.first_finishes.size()); ++card) {
    outcome.first_finishes[card] = FinishingCall(pattern, cards[card], calls).value_or(0);
  }
  for (size_t card = 0; card < cards.size(); ++card) {
    KeepToTurn();
    const std::optional<int> call = FinishingCall(pattern, cards[card], calls);
    if (!call) continue;
    if (*call < outcome.call) outcome.winners.clear();
    outcome.call = *call;
    outcome.winners.push_back(static_cast<int>(card));
    calls = calls.first(*call);  // Later balls are never called.
  }
  for (const int winner : outcome.winners) {
    const CellMask marked = Marks(cards[winner], calls);
    for (const Shape& shape : pattern.shapes()) {
      if (shape.IsComplete(marked)) outcome.kinds |= KindBit(shape.kind);
    }
  }
  return outcome;
}

}  // namespace oddswright::bingo
