// A bet's edge as a linear function of the cards that have left the shoe, which is what a count
// follows. Tags here are 10, 13 or 52, in the order of a shoe's counts.

#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/baccarat/card.h"
#include "core/baccarat/odds/prepared_bet.h"
#include "core/math/fraction.h"

namespace oddswright::baccarat {

class LinearCount {
 public:
  // `unit` is the bet's.
  LinearCount(const PreparedBet& bet, int64_t unit, int decks);

  const Fraction& fresh_edge() const { return fresh_edge_; }

  // Where cards of one value have one effect of removal, the ten BestTags of this level. Otherwise
  // the effects by rank, or by rank and suit, rounded at the least level from this one at which
  // they balance and correlate well.
  std::vector<int> DeriveTags(int level) const;

  // Pearson's, with the effects over the cards of a deck. Empty if either are all alike.
  std::optional<double> Correlation(std::span<const int> tags) const;

  // Twelve round true counts, of which the fourth is about where the bet breaks even. Some tag is
  // not zero.
  std::vector<double> UsefulTriggers(std::span<const int> tags) const;

 private:
  int decks_;
  Fraction fresh_edge_;
  std::array<double, kDeckCards> effects_{};  // They sum to zero.
};

}  // namespace oddswright::baccarat
