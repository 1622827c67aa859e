#pragma once

#include <memory>

#include "absl/status/statusor.h"
#include "oddswright/v1/pairs_simulation.pb.h"
#include "services/handler/call.h"
#include "services/simulation/study.h"

namespace oddswright::services {

absl::StatusOr<std::unique_ptr<StudyOf<v1::PairsResult, v1::PairsTrace>>> Prepare(
    v1::PairsExperiment& experiment, const CallContext& context);

// Plays a deck in the given order.
absl::StatusOr<v1::PairsTrace> ReplayDeck(v1::PairsExperiment& experiment,
                                          const v1::PairsDeck& deck, const CallContext& context);

}  // namespace oddswright::services
