#pragma once

#include <memory>

#include "absl/status/statusor.h"
#include "oddswright/v1/baccarat_count.pb.h"
#include "services/handler/call.h"
#include "services/simulation/study.h"

namespace oddswright::services {

absl::StatusOr<std::unique_ptr<StudyOf<v1::CountResult, v1::CountTrace>>> Prepare(
    v1::CountExperiment& experiment, const CallContext& context);

}  // namespace oddswright::services
