#include "services/simulation/pairs_study.h"

namespace oddswright::services {

absl::StatusOr<std::unique_ptr<StudyOf<v1::PairsResult, v1::PairsTrace>>> Prepare(
    v1::PairsExperiment& /*experiment*/, const CallContext& /*context*/) {
  return absl::UnimplementedError("not available");
}

// Plays a deck in the given order.
absl::StatusOr<v1::PairsTrace> ReplayDeck(v1::PairsExperiment& /*experiment*/,
                                          const v1::PairsDeck& /*deck*/,
                                          const CallContext& /*context*/) {
  return absl::UnimplementedError("not available");
}

}  // namespace oddswright::services
