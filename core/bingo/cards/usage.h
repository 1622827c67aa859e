// How a set of cards uses the numbers: everything that one pass over the cards can tell.

#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/bingo/card.h"
#include "core/bingo/format.h"
#include "core/math/fraction.h"
#include "core/stats/goodness_of_fit.h"

namespace oddswright::bingo {

// With fewer cards the statistic is too far from chi-square.
inline constexpr int kLeastCardsToTest = 12;

// The chance of each of the two verdicts against a random set. The columns' tests share it.
inline constexpr double kVerdictLevel = 0.01;

enum class Evenness { kTooFewCards, kUneven, kConsistentWithChance, kMoreEvenThanChance };

struct UniformityTest {
  ChiSquareTest chi_square;
  Evenness verdict;
};

struct Uniformity {
  std::vector<UniformityTest> columns;
  UniformityTest overall;
};

class NumberUsage {
 public:
  explicit NumberUsage(const Format& format);

  void Add(const Card& card);

  int64_t cards() const { return cards_; }
  int64_t uses(int ball) const { return uses_[ball]; }

  // How many of all the cards' columns hold `length` numbers, for a length up to format.rows().
  int64_t ColumnsOfLength(int length) const;

  // Whether the numbers of each column are equally likely. A card that takes s of a column's n
  // numbers adds s (n - s) / (n (n - 1)) to the variance that Pearson's statistic is divided by.
  // For a fixed s that is the usual factor of (n - 1) / (n - s), and it stays valid when s varies.
  Uniformity TestUniformity() const;

  // The mean count of shared numbers over all pairs of cards. Empty if there is no pair.
  std::optional<Fraction> MeanOverlap() const;

  // The population variance of a row's numbers, averaged over all known rows. Empty if none is.
  std::optional<Fraction> RowVariance() const;

 private:
  void AddRows(const Card& card);
  ChiSquareTest ColumnStatistic(int column) const;

  Format format_;
  std::array<uint8_t, kMaxBalls + 1> column_of_{};
  int64_t cards_ = 0;
  std::array<int64_t, kMaxBalls + 1> uses_{};
  std::vector<std::vector<int64_t>> cards_by_length_;  // For each column.
  int64_t cards_with_rows_ = 0;
  std::vector<int> row_lengths_;
  std::vector<int64_t> row_scatter_;  // Each row's variances, times the square of its length.
};

}  // namespace oddswright::bingo
