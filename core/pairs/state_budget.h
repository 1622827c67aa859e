// How much work exact odds would be, known before any of it is done.

#pragma once

#include <cstdint>

#include "absl/status/status.h"
#include "core/pairs/rules.h"

namespace oddswright::pairs {

// No calculation of odds under these rules goes through more states than this.
double MostStates(const Rules& rules);

// OK if MostStates is within `budget`. The refusal points to simulation.
absl::Status CheckStateBudget(const Rules& rules, int64_t budget);

}  // namespace oddswright::pairs
