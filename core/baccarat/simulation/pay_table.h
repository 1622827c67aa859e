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

// What must be known of the cards to settle all of the bets.
Detail DetailOf(std::span<const Bet> bets);

class PayTable {
 public:
  // Where an outcome's net results begin. Outcomes on which every bet pays alike share a row.
  using Row = uint32_t;

  // Empty if the winnings of `most_hands` hands might not fit 32 bits.
  static std::optional<PayTable> Create(std::span<const Bet> bets, int most_hands);

  Detail detail() const { return detail_; }

  // The bets, rounded up to whole vectors.
  size_t width() const { return width_; }

  Row RowOf(OutcomeCode code) const { return rows_[code] * width_; }

  // Each bet's net result, on a stake of its unit().
  const int32_t* Nets(Row row) const { return &nets_[row]; }

  // Writes the sums of these rows to `totals`, which has room for width() of them.
  void Sum(std::span<const Row> rows, int32_t* totals) const;

 private:
  explicit PayTable(std::span<const Bet> bets);

  Detail detail_;
  size_t bets_;
  Row width_;
  std::vector<uint16_t> rows_;  // By code, the number of its row.
  hwy::AlignedFreeUniquePtr<int32_t[]> nets_;
};

}  // namespace oddswright::baccarat
