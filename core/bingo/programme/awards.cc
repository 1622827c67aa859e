#include "core/bingo/programme/awards.h"

#include <algorithm>
#include <bit>
#include <optional>

#include "core/bingo/calls.h"
#include "core/simulation/turn.h"

namespace oddswright::bingo {
namespace {

// Cards that completed the pattern before the prize opened all count on the opening call.
Award AwardPlace(const Prize& prize, int opening_call, std::span<const Completion> completions) {
  Award award;
  auto next = completions.begin();
  for (int place = prize.first_place; place <= prize.place; ++place) {
    if (next == completions.end()) return {};
    award = {.call = std::max(next->call, opening_call)};
    for (; next != completions.end() && next->call <= award.call; ++next) {
      award.winners.push_back(next->card);
    }
  }
  std::ranges::sort(award.winners);
  return award;
}

std::vector<Completion> CompletionsOf(const Pattern& pattern, std::span<const Card> cards,
                                      std::span<const int> calls) {
  std::vector<Completion> completions;
  for (int card = 0; card < std::ssize(cards); ++card) {
    KeepToTurn();
    const std::optional<int> call = FinishingCall(pattern, cards[card], calls);
    if (call) completions.push_back({*call, card});
  }
  std::ranges::sort(completions, {}, &Completion::call);
  return completions;
}

}  // namespace

std::vector<Award> DecidePrizes(const Programme& programme,
                                std::span<const std::vector<Completion>> completions,
                                CardsToGoAt cards_to_go) {
  std::vector<Award> awards(programme.prizes().size());
  for (const int index : programme.order()) {
    const Prize& prize = programme.prizes()[index];
    if (prize.follows && !awards[*prize.follows].decided()) continue;
    const int opening_call = prize.follows ? awards[*prize.follows].call : 1;
    Award& award = awards[index];
    award = AwardPlace(prize, opening_call, completions[prize.pattern_index]);
    if (!award.decided()) continue;
    if (prize.to_go) award.winners = cards_to_go(prize.pattern_index, *prize.to_go, award.call);
    award.paid = prize.IsPaidOn(award.call) && !award.winners.empty();
  }
  return awards;
}

std::vector<Award> PlayProgramme(const Programme& programme, std::span<const Card> cards,
                                 std::span<const int> calls) {
  std::vector<std::vector<Completion>> completions;
  for (const Pattern& pattern : programme.patterns()) {
    completions.push_back(CompletionsOf(pattern, cards, calls));
  }
  return DecidePrizes(programme, completions, [&](int index, int to_go, int call) {
    const Pattern& pattern = programme.patterns()[index];
    std::vector<int> waiting;
    for (int card = 0; card < std::ssize(cards); ++card) {
      KeepToTurn();
      const CellMask marked = Marks(cards[card], calls.first(call));
      if (IsWithinReach(pattern, marked, to_go) && !IsWithinReach(pattern, marked, to_go - 1)) {
        waiting.push_back(card);
      }
    }
    return waiting;
  });
}

// A mark helps only as a part of some shape that it completes.
bool IsWithinReach(const Pattern& pattern, CellMask marked, int marks) {
  if (pattern.IsWon(marked)) return true;
  return std::ranges::any_of(pattern.shapes(), [&](const Shape& shape) {
    const int missing = std::popcount(shape.needed & ~marked);
    return missing > 0 && missing <= marks &&
           IsWithinReach(pattern, marked | shape.needed, marks - missing);
  });
}

}  // namespace oddswright::bingo
