#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "oddswright/remote.h"
#include "services/runtime/settings.h"
#include "web/gateway/access.h"
#include "web/gateway/http/server.h"

namespace oddswright::web {

// The gateway's own settings. The flags say what each means.
struct Options {
  RemoteOptions services{.target = ""};
  std::vector<std::string> routes;
  Access access;
  std::string assets;
  HttpLimits limits;
  int64_t job_seconds = 60;
};

// The flags that set them.
std::vector<runtime::FlagGroup> FlagsOf(Options& options);

}  // namespace oddswright::web
