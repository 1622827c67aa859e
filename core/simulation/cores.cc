#include "core/simulation/cores.h"

#include <sched.h>

#include <algorithm>
#include <cstdint>
#include <fstream>
#include <string>
#include <thread>

namespace oddswright {
namespace {

namespace fs = std::filesystem;

// A group with no quota holds "max" or -1.
std::optional<int> QuotaOf(const fs::path& group) {
  int64_t quota = 0;
  int64_t period = 0;
  if (!(std::ifstream(group / "cpu.max") >> quota >> period)) {
    std::ifstream(group / "cpu.cfs_quota_us") >> quota;
    std::ifstream(group / "cpu.cfs_period_us") >> period;
  }
  if (quota <= 0 || period <= 0) return std::nullopt;
  return static_cast<int>((quota + period - 1) / period);
}

}  // namespace

std::optional<int> ContainerCpuLimit(const fs::path& root) {
  std::optional<int> limit;
  std::ifstream memberships(root / "proc/self/cgroup");
  // Each line is "number:controllers:path", with no controllers in version 2.
  for (std::string number, controllers, path; std::getline(memberships, number, ':') &&
                                              std::getline(memberships, controllers, ':') &&
                                              std::getline(memberships, path);) {
    if (!controllers.empty() && ("," + controllers + ",").find(",cpu,") == std::string::npos)
      continue;
    for (fs::path group = fs::path(path).relative_path();; group = group.parent_path()) {
      const std::optional<int> quota = QuotaOf(root / "sys/fs/cgroup" / controllers / group);
      if (quota) limit = std::min(*quota, limit.value_or(*quota));
      if (group.empty()) break;
    }
  }
  return limit;
}

int AvailableCores() {
  cpu_set_t allowed;
  const int cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0
                        ? CPU_COUNT(&allowed)
                        : static_cast<int>(std::thread::hardware_concurrency());
  return std::max(1, std::min(cores, ContainerCpuLimit().value_or(cores)));
}

}  // namespace oddswright
