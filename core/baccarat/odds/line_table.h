#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/baccarat/bet.h"
#include "core/baccarat/odds/ways.h"

namespace oddswright::baccarat {

// A pay line that settles no hand from any shoe.
struct DeadLine {
  int line = 0;
  bool shadowed = false;  // Its condition can hold, but only where an earlier line's does.
};

// Which line of a bet settles each of a list of outcomes. The list tells apart all that the bet
// does.
class LineTable {
 public:
  LineTable(const Bet& bet, std::span<const Outcome> outcomes);

  // From the ways to each outcome, the ways to each line and then to Bet::no_line().
  std::vector<Ways> LineWays(std::span<const Ways> outcome_ways) const;

  const std::vector<DeadLine>& dead_lines() const { return dead_lines_; }
  size_t bytes() const { return std::span(lines_).size_bytes(); }

 private:
  int no_line_;
  std::vector<int> lines_;  // By outcome.
  std::vector<DeadLine> dead_lines_;
};

}  // namespace oddswright::baccarat
