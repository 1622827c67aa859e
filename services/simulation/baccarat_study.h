#pragma once

#include <memory>

#include "absl/status/statusor.h"
#include "oddswright/v1/baccarat_simulation.pb.h"
#include "services/handler/call.h"
#include "services/simulation/study.h"

namespace oddswright::services {

absl::StatusOr<std::unique_ptr<StudyOf<v1::BaccaratResult, v1::BaccaratTrace>>> Prepare(
    v1::BaccaratExperiment& experiment, const CallContext& context);

}  // namespace oddswright::services
