// The checkpoints of a spread run's shards as one, for when no server is left to merge them. The
// client opens a bundle again before a server sees it.

#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace oddswright {

std::string BundleCheckpoints(const std::vector<std::string>& checkpoints);

// The checkpoints in a bundle. Anything else, a damaged bundle included, is returned as it is.
std::vector<std::string_view> CheckpointsIn(std::string_view bytes);

}  // namespace oddswright
