// Who wins a programme's prizes, one game at a time. The live room and the simulation's scalar twin
// both decide them here.

#pragma once

#include <span>
#include <vector>

#include "absl/functional/function_ref.h"
#include "core/bingo/card.h"
#include "core/bingo/programme/programme.h"

namespace oddswright::bingo {

// What has become of a prize.
struct Award {
  int call = 0;              // That decided it, from 1; 0 if none has.
  std::vector<int> winners;  // Ascending, paid or not. A prize for cards to go may have none.
  bool paid = false;         // It was decided on a call that pays, and has winners.

  bool decided() const { return call > 0; }
  bool operator==(const Award&) const = default;
};

// A card, and the call on which it completed a pattern.
struct Completion {
  int call;
  int card;
};

// The cards, ascending, that were exactly `to_go` balls from the programme's pattern of this index
// after so many calls.
using CardsToGoAt = absl::FunctionRef<std::vector<int>(int pattern, int to_go, int call)>;

// An award for each prize, as far as the calls so far decide them. `completions` has, for each of
// the programme's patterns, the cards that have completed it, in the order of their calls.
std::vector<Award> DecidePrizes(const Programme& programme,
                                std::span<const std::vector<Completion>> completions,
                                CardsToGoAt cards_to_go);

// The same from the cards and the calls alone.
std::vector<Award> PlayProgramme(const Programme& programme, std::span<const Card> cards,
                                 std::span<const int> calls);

// Whether at most so many more marks can win. It is quick for a few.
bool IsWithinReach(const Pattern& pattern, CellMask marked, int marks);

}  // namespace oddswright::bingo
