#pragma once

#include <memory>

#include "absl/status/statusor.h"
#include "oddswright/v1/betting_simulation.pb.h"
#include "services/handler/call.h"
#include "services/simulation/study.h"

namespace oddswright::services {

absl::StatusOr<std::unique_ptr<StudyOf<v1::BettingResult, v1::BettingTrace>>> Prepare(
    v1::BettingExperiment& experiment, const CallContext& context);

}  // namespace oddswright::services
