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

// One prize of a live game: its pattern, and the to-go of every set of marks, so that a card costs
// one look-up whatever the pattern. For 75 balls the tables take 18 MB.
class Stage {
 public:
  // Fails only if it is stopped.
  static absl::StatusOr<Stage> Of(const Pattern& pattern, const std::stop_token& stop = {});

  const Pattern& pattern() const { return pattern_; }

  // Over all the numbered cells, so that the stages of a format share one layout.
  const WinningSets& winning_sets() const { return winning_sets_; }

  // The fewest further marks that win.
  uint8_t ToGo(MarkSet marks) const { return to_go_[RowOf(marks)][PlaceInRow(marks)]; }

 private:
  Stage(Pattern pattern, WinningSets winning_sets);

  Pattern pattern_;
  WinningSets winning_sets_;
  std::vector<std::array<uint8_t, kRowSize>> to_go_;
};

}  // namespace oddswright::bingo
