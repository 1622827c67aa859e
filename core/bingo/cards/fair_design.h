// Sets of cards whose prize shares are as equal, and whose shared prizes are as rare, as a search
// can make them. It starts from the balanced set and exchanges numbers, so the set stays balanced
// and tickets stay in their strips.

#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "core/bingo/card.h"
#include "core/bingo/pattern.h"

namespace oddswright::bingo {

class FairDesign {
 public:
  // A step is about the work of comparing two shapes. Without `steps`, the budget suits the size of
  // the set, up to `max_steps`. A budget that could barely touch the set is refused.
  static absl::StatusOr<FairDesign> Create(Pattern pattern, int count, std::optional<int64_t> steps,
                                           int64_t max_steps);

  const Pattern& pattern() const { return pattern_; }
  int64_t steps() const { return steps_; }

  // The same distinct cards for the same seed and budget. It fails only when stopped.
  absl::StatusOr<std::vector<Card>> Search(uint64_t seed, const std::stop_token& stop = {}) const;

 private:
  FairDesign(Pattern pattern, int count, int64_t steps)
      : pattern_(std::move(pattern)), count_(count), steps_(steps) {}

  Pattern pattern_;
  int count_;
  int64_t steps_;
};

}  // namespace oddswright::bingo
