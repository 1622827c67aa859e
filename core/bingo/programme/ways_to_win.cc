#include "core/bingo/programme/ways_to_win.h"

#include <algorithm>

#include "core/math/fraction.h"

namespace oddswright::bingo {

std::optional<std::vector<CellMask>> WaysToWin(const Pattern& pattern) {
  const int shapes = static_cast<int>(pattern.shapes().size());
  const int needed = pattern.at_least();
  if (Binomial(shapes, needed) > kMaxWaysToWin) return std::nullopt;
  std::vector<char> chosen(shapes);
  std::fill_n(chosen.begin(), needed, 1);
  std::vector<CellMask> ways;
  do {
    CellMask& way = ways.emplace_back();
    for (int shape = 0; shape < shapes; ++shape) {
      way |= chosen[shape] != 0 ? pattern.shapes()[shape].needed : 0;
    }
  } while (std::ranges::prev_permutation(chosen).found);
  std::ranges::sort(ways);
  ways.erase(std::unique(ways.begin(), ways.end()), ways.end());
  return ways;
}

}  // namespace oddswright::bingo
