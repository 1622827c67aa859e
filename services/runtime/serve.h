#pragma once

#include <vector>

#include "services/runtime/service.h"
#include "services/runtime/settings.h"

namespace oddswright::runtime {

class Front;

// A server's main: serves until SIGTERM or SIGINT, drains, and returns the exit status, which is 2
// for bad settings and 1 for any other failure to start. Without a `front`, it speaks gRPC.
int Serve(const Program& program, const std::vector<ServiceFactory>& factories, int argc,
          const char* const* argv, Front* front = nullptr);

}  // namespace oddswright::runtime
