// The streaks of one shoe, and the patterns that they make.

#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/baccarat/rules.h"
#include "core/roadmap/pattern.h"

namespace oddswright::roadmap {

// Consecutive decisions of one side. Ties between them neither count nor break it.
struct Streak {
  Side side;
  int length;
  int first_hand;
  int last_hand;
};

std::vector<Streak> FindStreaks(std::span<const baccarat::Winner> hands);

// A pattern at its full extent.
struct Occurrence {
  Pattern pattern;
  Side side;   // Of its first streak.
  int length;  // Decisions for a dragon, streaks for the others.
  int first_hand;
  int last_hand;
  std::optional<Side> continuation;  // Set while it is running.

  bool operator==(const Occurrence&) const = default;
};

// In order of first hand. The last streak counts at its present length.
std::vector<Occurrence> FindPatterns(std::span<const Streak> streaks,
                                     const PatternMinimums& minimums = {});

}  // namespace oddswright::roadmap
