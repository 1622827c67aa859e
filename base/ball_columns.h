// The one rule of bingo that the file readers, which do not link the core, need too.

#pragma once

#include <algorithm>

namespace oddswright {

// The column, from 0, of a ball from 1 to `balls`. Columns take equal runs of balls, except on the
// usual 90-ball ticket, where `tens_first` puts 10, 20 ... 80 at the head of the next column.
constexpr int ColumnOfBall(int ball, int balls, int columns, bool tens_first) {
  const int size = balls / columns;
  return tens_first ? std::min(ball / size, columns - 1) : (ball - 1) / size;
}

}  // namespace oddswright
