#pragma once

#include <filesystem>
#include <optional>

namespace oddswright {

// The cores that this process may keep busy: its affinity, within its container's CPU limit.
int AvailableCores();

// The tightest CPU quota of this process's control groups (version 1 or 2) and their ancestors, in
// cores, rounded up. `root` is where /proc and /sys are found.
std::optional<int> ContainerCpuLimit(const std::filesystem::path& root = "/");

}  // namespace oddswright
