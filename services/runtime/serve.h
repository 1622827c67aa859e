#pragma once

#include <vector>

#include "services/runtime/service.h"
#include "services/runtime/settings.h"

namespace oddswright::runtime {

// A server's main: serves until SIGTERM or SIGINT, drains, and returns the exit status, which is 2
// for bad settings and 1 for any other failure to start.
int Serve(const Program& program, const std::vector<ServiceFactory>& factories, int argc,
          const char* const* argv);

}  // namespace oddswright::runtime
