#pragma once

#include "services/runtime/service.h"

namespace oddswright::services {

runtime::HostedService HostProbabilityService(runtime::Runtime& runtime);

}  // namespace oddswright::services
