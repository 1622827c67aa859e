#pragma once

#include <memory>
#include <string>

#include "absl/status/status.h"
#include "oddswright/connection.h"

namespace oddswright {

// A connection that does the work in this process, with the servers' own handlers and their default
// limits, so the answers are the same. Link Oddswright::embedded.
std::shared_ptr<Connection> ConnectEmbedded();

// Holds this process's simulations to one instruction set, such as "AVX2", in place of the best
// that the processor has. Only their speed changes. None may be running.
absl::Status PinVectorTarget(const std::string& name);

}  // namespace oddswright
