#pragma once

#include <memory>

#include "oddswright/v1/bingo_pricing.pb.h"
#include "services/handler/call.h"
#include "services/simulation/study.h"

namespace oddswright::services {

absl::StatusOr<std::unique_ptr<StudyOf<v1::BingoProgrammeResult, v1::BingoProgrammeTrace>>> Prepare(
    v1::BingoProgrammeExperiment& experiment, const CallContext& context);

}  // namespace oddswright::services
