#pragma once

#include <memory>

#include "absl/status/statusor.h"
#include "oddswright/v1/bingo_simulation.pb.h"
#include "services/handler/call.h"
#include "services/simulation/study.h"

namespace oddswright::services {

absl::StatusOr<std::unique_ptr<StudyOf<v1::BingoResult, v1::BingoTrace>>> Prepare(
    v1::BingoExperiment& experiment, const CallContext& context);

}  // namespace oddswright::services
