#include "core/baccarat/odds/line_table.h"

#include <algorithm>

namespace oddswright::baccarat {

LineTable::LineTable(const Bet& bet, std::span<const Outcome> outcomes)
    : no_line_(bet.no_line()), lines_(outcomes.size(), no_line_) {
  for (int line = 0; line < no_line_; ++line) {
    const Condition when = bet.lines()[line].when;  // A copy, whose parts can stay in registers.
    bool holds = false;
    bool pays = false;
    for (size_t i = 0; i < outcomes.size(); ++i) {
      if (!when.Holds(outcomes[i])) continue;
      holds = true;
      pays = pays || lines_[i] == no_line_;
      lines_[i] = std::min(lines_[i], line);
    }
    if (!pays) dead_lines_.push_back({.line = line, .shadowed = holds});
  }
}

std::vector<Ways> LineTable::LineWays(std::span<const Ways> outcome_ways) const {
  std::vector<Ways> ways(no_line_ + 1);
  for (size_t i = 0; i < lines_.size(); ++i) ways[lines_[i]] += outcome_ways[i];
  return ways;
}

}  // namespace oddswright::baccarat
