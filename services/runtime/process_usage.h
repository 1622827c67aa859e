#pragma once

namespace oddswright::runtime {

struct ProcessUsage {
  double cpu_seconds = 0;
  double resident_bytes = 0;
  double threads = 0;
};

ProcessUsage ReadProcessUsage();

}  // namespace oddswright::runtime
