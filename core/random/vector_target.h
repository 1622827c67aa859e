// The instruction set that kernels run on. Highway picks the best that the processor has; results
// are the same on all of them.

#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"

namespace oddswright {

// The targets that are compiled in and that this processor runs, best first.
std::vector<std::string> VectorTargets();

std::string CurrentVectorTarget();

// Holds every kernel of the process to one of VectorTargets(), or to the best if `name` is empty.
// No kernel may be running.
absl::Status UseVectorTarget(std::string_view name);

}  // namespace oddswright
