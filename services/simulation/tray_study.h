#pragma once

#include <memory>

#include "absl/status/statusor.h"
#include "oddswright/v1/tray_simulation.pb.h"
#include "services/handler/call.h"
#include "services/simulation/study.h"

namespace oddswright::services {

absl::StatusOr<std::unique_ptr<StudyOf<v1::TrayResult, v1::TrayTrace>>> Prepare(
    v1::TrayExperiment& experiment, const CallContext& context);

// Plays the pieces in the given order, under any rules, even endless ones.
absl::StatusOr<v1::TrayTrace> ReplayPieces(v1::TrayRules rules, const v1::TrayPieces& pieces);

}  // namespace oddswright::services
