#include "core/roadmap/pattern.h"

#include <string_view>

#include "base/errors.h"
#include "base/status_macros.h"

namespace oddswright::roadmap {

absl::StatusOr<PatternMinimums> PatternMinimums::Create(
    const std::array<int, kPatterns.size()>& lengths) {
  constexpr std::array<std::string_view, kPatterns.size()> kFields = {
      "dragon", "single_jump", "double_jump", "one_hall_two_rooms"};
  for (size_t i = 0; i < lengths.size(); ++i) {
    RETURN_IF_ERROR(CheckRange(kFields[i], lengths[i], kLeast, kMost));
  }
  PatternMinimums minimums;
  minimums.lengths_ = lengths;
  return minimums;
}

void PatternTracker::Add(Side side) {
  if (side != side_) {
    for (const Pattern rhythm : kRhythms) {
      int& run = runs_[static_cast<size_t>(rhythm)];
      run = RunAfter(rhythm, run, previous_, length_);
    }
    side_ = side;
    previous_ = length_;
    length_ = 0;
  }
  ++length_;
}

std::optional<Side> PatternTracker::Continuation(Pattern pattern) const {
  const int minimum = minimums_[pattern];
  if (pattern == Pattern::kDragon) return length_ >= minimum ? std::optional(side_) : std::nullopt;

  const int run = runs_[static_cast<size_t>(pattern)];
  if (RunAfter(pattern, run, previous_, length_) >= minimum) return Opposite(side_);
  if (run >= minimum && RunAfter(pattern, run, previous_, length_ + 1) > run) return side_;
  return std::nullopt;
}

}  // namespace oddswright::roadmap
