#pragma once

#include "services/runtime/service.h"

namespace oddswright::services {

runtime::HostedService HostSimulationService(runtime::Runtime& runtime);

}  // namespace oddswright::services
