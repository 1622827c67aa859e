// What a live room's position means for a prize and for single cards.

#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "core/bingo/live/live_room.h"
#include "core/math/fraction.h"

namespace oddswright::bingo {

struct OpenShape {
  int shape;                 // Its index in the prize's pattern.
  std::vector<int> missing;  // Balls, ascending.
};

// Of the current prize or an open one. It is good until the room changes.
class Outlook {
 public:
  Outlook(const LiveRoom& room, int prize)
      : room_(room), prize_(prize), cards_(room.cards()), race_(room.RaceFor(prize)) {}

  const Race& race() const { return race_; }
  int ToGo(int card) const { return race_.table().ToGo(cards_.marks(card)); }

  // Each ball that would complete the pattern on some cards, and on how many.
  std::map<int, int> EndingBalls() const;

  // The cards with the least to go; among equals, those added first. While the game goes on, those
  // that have had their place are left out.
  std::vector<int> LeadingCards(int most) const;

  // The balls that would bring the card one nearer to winning, ascending.
  std::vector<int> WantedBalls(int card) const;

  // The card's incomplete shapes that lack the fewest balls; among equals, in the pattern's order.
  std::vector<OpenShape> NearestShapes(int card, int most) const;

  // The card's chance of completing the pattern, whatever other cards do. It counts once for all
  // the cards that are marked alike.
  Fraction ChanceWithin(int card, int calls);

 private:
  std::vector<int> BallsIn(int card, CellMask cells) const;

  const LiveRoom& room_;
  int prize_;
  const MarkedCards& cards_;
  const Race& race_;
  std::map<MarkSet, std::vector<int64_t>> completions_;
};

}  // namespace oddswright::bingo
