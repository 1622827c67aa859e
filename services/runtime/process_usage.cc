#include "services/runtime/process_usage.h"

#include <ctime>
#include <fstream>
#include <string>

namespace oddswright::runtime {

ProcessUsage ReadProcessUsage() {
  ProcessUsage usage{.cpu_seconds = static_cast<double>(std::clock()) / CLOCKS_PER_SEC};
  std::ifstream status("/proc/self/status");
  for (std::string word; status >> word;) {
    if (word == "VmRSS:" && status >> usage.resident_bytes) usage.resident_bytes *= 1024;
    if (word == "Threads:") status >> usage.threads;
  }
  return usage;
}

}  // namespace oddswright::runtime
