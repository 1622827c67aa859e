// The checkpoints of a spread run's parts as one, until a server has merged them. A
// server takes a bundle wherever it takes a checkpoint.

#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace oddswright::wire {

std::string BundleCheckpoints(const std::vector<std::string>& checkpoints);

// The checkpoints in a bundle. Anything else, a damaged bundle included, is returned as it is.
std::vector<std::string_view> CheckpointsIn(std::string_view bytes);

}  // namespace oddswright::wire
