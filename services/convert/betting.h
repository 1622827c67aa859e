// Betting sessions, to and from the core's.

#pragma once

#include "absl/status/statusor.h"
#include "core/betting/plan.h"
#include "core/betting/session.h"
#include "oddswright/v1/betting_simulation.pb.h"
#include "services/handler/limits.h"

namespace oddswright::services {

// Validates all of the experiment but its decks and procedure, and writes the defaults into it.
absl::StatusOr<betting::Plan> ResolvePlan(v1::BettingExperiment& experiment, const Limits& limits);

v1::SessionEnding ToProto(betting::Ending ending);

}  // namespace oddswright::services
