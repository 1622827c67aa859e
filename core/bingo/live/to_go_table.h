#pragma once

#include <array>
#include <cstdint>
#include <stop_token>
#include <vector>

#include "absl/status/statusor.h"
#include "core/bingo/odds/mark_sets.h"
#include "core/bingo/odds/winning_sets.h"
#include "core/bingo/pattern.h"

namespace oddswright::bingo {

// A pattern's to-go for every set of marks, so that a card costs one look-up whatever the pattern.
// For 75 balls it takes 18 MB.
class ToGoTable {
 public:
  // Fails only if it is stopped.
  static absl::StatusOr<ToGoTable> Of(const Pattern& pattern, const std::stop_token& stop = {});

  // Over all the numbered cells, so that the tables of a format share one layout.
  const WinningSets& winning_sets() const { return winning_sets_; }

  // The fewest further marks that win.
  uint8_t ToGo(MarkSet marks) const { return to_go_[RowOf(marks)][PlaceInRow(marks)]; }

  size_t HeldBytes() const { return to_go_.size() * (kRowSize + sizeof(uint32_t)); }

 private:
  explicit ToGoTable(WinningSets winning_sets);

  WinningSets winning_sets_;
  std::vector<std::array<uint8_t, kRowSize>> to_go_;
};

}  // namespace oddswright::bingo
