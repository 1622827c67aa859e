// What a live room's position means for the game and for single cards.

#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "core/bingo/live/live_room.h"
#include "core/math/fraction.h"

namespace oddswright::bingo {

// Each ball that would end the stage being played, and how many cards would win on it.
std::map<int, int> EndingBalls(const LiveRoom& room);

// The cards with the least to go; among equals, those added first.
std::vector<int> LeadingCards(const LiveRoom& room, int most);

// The balls that would bring the card one nearer to winning, ascending.
std::vector<int> WantedBalls(const LiveRoom& room, int card);

struct OpenShape {
  int shape;                 // Its index in the stage's pattern.
  std::vector<int> missing;  // Balls, ascending.
};

// The card's incomplete shapes that lack the fewest balls; among equals, in the pattern's order.
std::vector<OpenShape> NearestShapes(const LiveRoom& room, int card, int most);

// Cards' chances of completing the stage's pattern, whatever other cards do. It is good until the
// room changes, and counts once for all the cards that are marked alike.
class CompletionOdds {
 public:
  explicit CompletionOdds(const LiveRoom& room) : room_(room) {}

  Fraction Within(int card, int calls);

 private:
  const LiveRoom& room_;
  std::map<MarkSet, std::vector<int64_t>> completions_;
};

}  // namespace oddswright::bingo
