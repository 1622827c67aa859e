#include "core/roadmap/streaks.h"

#include <algorithm>
#include <utility>

#include "core/roadmap/outcomes.h"

namespace oddswright::roadmap {
namespace {

void FindDragons(std::span<const Streak> streaks, int minimum, std::vector<Occurrence>& found) {
  for (const Streak& streak : streaks) {
    if (streak.length < minimum) continue;
    found.push_back(
        {Pattern::kDragon, streak.side, streak.length, streak.first_hand, streak.last_hand});
  }
}

void FindRhythm(std::span<const Streak> streaks, Pattern rhythm, int minimum,
                std::vector<Occurrence>& found) {
  int run = 0;
  int previous = 0;
  for (size_t i = 0; i < streaks.size(); ++i) {
    run = RunAfter(rhythm, run, previous, streaks[i].length);
    previous = streaks[i].length;
    if (run < minimum) continue;
    if (run > minimum) found.pop_back();  // The same occurrence, one streak shorter.
    const Streak& first = streaks[i + 1 - run];
    found.push_back({rhythm, first.side, run, first.first_hand, streaks[i].last_hand});
  }
}

}  // namespace

std::vector<Streak> FindStreaks(std::span<const baccarat::Winner> hands) {
  std::vector<Streak> streaks;
  for (int hand = 0; std::cmp_less(hand, hands.size()); ++hand) {
    if (hands[hand] == baccarat::Winner::kTie) continue;
    const Side side = SideOf(hands[hand]);
    if (streaks.empty() || streaks.back().side != side) streaks.push_back({side, 0, hand, hand});
    ++streaks.back().length;
    streaks.back().last_hand = hand;
  }
  return streaks;
}

std::vector<Occurrence> FindPatterns(std::span<const Streak> streaks,
                                     const PatternMinimums& minimums) {
  PatternTracker tracker(minimums);
  for (const Streak& streak : streaks) {
    for (int i = 0; i < streak.length; ++i) tracker.Add(streak.side);
  }
  std::vector<Occurrence> found;
  for (const Pattern pattern : kPatterns) {
    if (pattern == Pattern::kDragon) {
      FindDragons(streaks, minimums[pattern], found);
    } else {
      FindRhythm(streaks, pattern, minimums[pattern], found);
    }
    // A pattern that is running has occurred, and it is the latest occurrence that runs.
    if (const auto side = tracker.Continuation(pattern)) found.back().continuation = side;
  }
  std::stable_sort(found.begin(), found.end(), [](const Occurrence& a, const Occurrence& b) {
    return a.first_hand < b.first_hand;
  });
  return found;
}

}  // namespace oddswright::roadmap
