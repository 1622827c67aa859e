// Card counting. Each value has a tag; the running count is the sum of the tags seen; and the true
// count is that times 52 over the number of unseen cards, unrounded.

#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "absl/status/statusor.h"
#include "core/baccarat/card.h"

namespace oddswright::baccarat {

class Count {
 public:
  static constexpr int kMaxTag = 100'000;
  static constexpr int kMaxTrigger = 10'000'000;

  // The ten tags are those of ace, 2 ... 9, ten. The trigger is read as the shortest decimal that
  // gives this double. Errors name "tags" or "trigger".
  static absl::StatusOr<Count> Create(std::span<const int> tags, double trigger);

  int Tag(int value) const { return tags_[value]; }

  // Whether the true count is at least the trigger, exactly.
  bool Triggers(int running_count, int unseen) const {
    return running_count >= least_running_counts_[unseen];
  }

  static double TrueCount(int running_count, int unseen) {
    return static_cast<double>(running_count) * kDeckCards / unseen;
  }

 private:
  Count() = default;

  std::array<int, kValues> tags_{};
  std::vector<int> least_running_counts_;
};

}  // namespace oddswright::baccarat
