// What several bets pay on every outcome, laid out so that one vector addition settles many bets.

#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/baccarat/bet.h"
#include "core/baccarat/card.h"
#include "core/baccarat/simulation/outcome_code.h"
#include "hwy/aligned_allocator.h"

namespace oddswright::baccarat {

// The most that one hand wins or loses, on a stake of bet.unit().
int64_t LargestSwing(const Bet& bet);

// The detail in which a ShoeBatch must deal, to settle all of the bets.
Detail DetailOf(std::span<const Bet> bets);

class PayTable {
 public:
  // Empty if the winnings of `most_hands` hands might not fit 32 bits.
  static std::optional<PayTable> Create(std::span<const Bet> bets, int most_hands);

  Detail detail() const { return detail_; }

  size_t bets() const { return bets_; }

  // The bets, rounded up to whole vectors.
  size_t width() const { return width_; }

  // Each bet's net result, on a stake of its unit(). They are all zero for kNoHand, and always for
  // a bet that reads cards.
  const int32_t* Nets(OutcomeCode code) const { return &nets_[rows_[code] * width_]; }

  // Sums the Nets down each column of `codes`, a table whose width is a multiple of four. `totals`
  // gets width() sums for each column.
  void SumColumns(std::span<const OutcomeCode> codes, size_t columns, int32_t* totals) const;

 private:
  explicit PayTable(std::span<const Bet> bets);

  Detail detail_;
  size_t bets_;
  size_t width_;
  std::vector<uint16_t> rows_;  // By code. Outcomes on which every bet pays alike share a row.
  hwy::AlignedFreeUniquePtr<int32_t[]> nets_;
};

}  // namespace oddswright::baccarat
