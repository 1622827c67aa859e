#include "core/baccarat/odds/line_table.h"

#include <algorithm>

namespace oddswright::baccarat {

LineTable::LineTable(const Bet& bet, std::span<const Outcome> outcomes)
    : no_line_(bet.no_line()), lines_(outcomes.size()) {
  for (size_t i = 0; i < outcomes.size(); ++i) lines_[i] = bet.LineOf(outcomes[i]);
  for (int line = 0; line < no_line_; ++line) {
    if (std::ranges::find(lines_, line) != lines_.end()) continue;
    const auto holds = [&](const Outcome& outcome) {
      return bet.lines()[line].when.Holds(outcome);
    };
    dead_lines_.push_back({.line = line, .shadowed = std::ranges::any_of(outcomes, holds)});
  }
}

std::vector<Ways> LineTable::LineWays(std::span<const Ways> outcome_ways) const {
  std::vector<Ways> ways(no_line_ + 1);
  for (size_t i = 0; i < lines_.size(); ++i) ways[lines_[i]] += outcome_ways[i];
  return ways;
}

}  // namespace oddswright::baccarat
