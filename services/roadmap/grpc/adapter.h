#pragma once

#include "services/runtime/service.h"

namespace oddswright::services {

runtime::HostedService HostRoadmapService(runtime::Runtime& runtime);

}  // namespace oddswright::services
