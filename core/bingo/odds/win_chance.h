#pragma once

#include <vector>

namespace oddswright::bingo {

// A chance and its complement, each with its own relative accuracy however small it is.
struct WinChance {
  double won;
  double not_won;

  // The chance that at least one of so many independent cards has won.
  WinChance AnyOf(int cards) const;

  // How much greater it is than a chance that it includes. It subtracts whichever pair is smaller,
  // and so loses least.
  double GainOver(const WinChance& before) const {
    const double gain = won < 0.5 ? won - before.won : before.not_won - not_won;
    return gain > 0 ? gain : 0;
  }
};

inline constexpr WinChance kNotWon = {0, 1};
inline constexpr WinChance kWon = {1, 0};

// A chance for each state of a CallLattice, by its index.
using ChanceTable = std::vector<WinChance>;

}  // namespace oddswright::bingo
