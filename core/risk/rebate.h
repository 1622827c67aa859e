// A rebate returns a share of a bettor's final loss on a trip. It is worth most to him while he is
// about even, so he plays on near zero and quits once he is far enough ahead or behind.

#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>

#include "absl/status/statusor.h"
#include "core/risk/steps.h"

namespace oddswright::risk {

// Amounts are the bettor's.
struct Rebate {
  double gain = 0;  // His mean, from a trip that he quits at the best points.

  // The results at which he plays on. Empty if he does best not to start.
  std::optional<Bounds> plays_on;

  // The fewest hands that a trip must have for him to lose by it, however he then quits; and if
  // he quits at once.
  int64_t least_hands = 0;
  int64_t least_fixed_hands = 0;
};

// The steps are the house's, and have a positive mean. The share is more than 0 and less than 1.
// Fails if it is more than a few seconds' work.
absl::StatusOr<Rebate> AnalyzeRebate(const Steps& steps, double share,
                                     const std::stop_token& stop = {});

}  // namespace oddswright::risk
