// A histogram of amounts whose range is vast but whose bulk is narrow, such as Martingale's
// profits. Amounts are measured in hundredths of the betting unit, and a bin keeps three
// significant digits of that: it is a hundredth wide within ten units of zero, a tenth within a
// hundred, and so on.

#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/betting/money.h"
#include "core/math/int128.h"

namespace oddswright::betting {

inline constexpr int kHundredths = 100;

// The amounts from `low` up to, but not including, `high`, both in hundredths of a unit.
struct Bar {
  int64_t low = 0;
  int64_t high = 0;
  Int128 count = 0;
};

class MoneyBins {
 public:
  // For amounts from `least` to `most`, which lie within kMostMoney of zero.
  MoneyBins(Money least, Money most, Money unit);

  size_t size() const { return size_; }
  size_t BinOf(Money amount) const;
  int64_t LowEdge(size_t bin) const;  // In hundredths of a unit.

  // Where the bin that holds this quantile begins, in hundredths of a unit; 0 for no counts.
  int64_t Quantile(std::span<const Int128> counts, int percent) const;

  // At most `most_bars`, 2 or more, of one round width, from the lowest count to the highest.
  std::vector<Bar> Bars(std::span<const Int128> counts, int most_bars) const;

 private:
  Money unit_;
  int64_t first_rung_;
  size_t size_;
};

}  // namespace oddswright::betting
