// Card counting. Each value has a tag; the running count is the sum of the tags seen; and the true
// count is that times 52 over the number of unseen cards, unrounded.

#pragma once

#include <array>
#include <span>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "core/baccarat/card.h"

namespace oddswright::baccarat {

// The true count from which a counter bets.
class Trigger {
 public:
  static constexpr int kMax = 10'000'000;

  static absl::Status Check(double true_count);

  // It passes Check, and is read as the shortest decimal that gives this double.
  explicit Trigger(double true_count);

  // Whether the true count is at least this, exactly.
  bool Met(int running_count, int unseen) const {
    return running_count >= least_running_counts_[unseen];
  }

 private:
  std::vector<int> least_running_counts_;
};

class Count {
 public:
  static constexpr int kMaxTag = 100'000;

  // The ten tags are those of ace, 2 ... 9, ten. Errors name "tags" or "trigger".
  static absl::StatusOr<Count> Create(std::span<const int> tags, double trigger);

  std::span<const int> tags() const { return listed_; }
  int Tag(int value) const { return by_value_[value]; }

  bool Triggers(int running_count, int unseen) const { return trigger_.Met(running_count, unseen); }

  static double TrueCount(int running_count, int unseen) {
    return static_cast<double>(running_count) * kDeckCards / unseen;
  }

 private:
  Count(std::span<const int> tags, double trigger);

  std::vector<int> listed_;
  std::array<int, kValues> by_value_{};
  Trigger trigger_;
};

}  // namespace oddswright::baccarat
