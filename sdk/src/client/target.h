// Reading gRPC targets.

#pragma once

#include <string>

namespace oddswright {

// Whether every address of the target is on this machine, by its text alone.
bool IsLocalTarget(const std::string& target);

// How many addresses the target lists, or its name resolves to in one family; at least 1.
int CountServers(const std::string& target);

}  // namespace oddswright
