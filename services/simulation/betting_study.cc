#include "services/simulation/betting_study.h"

namespace oddswright::services {

absl::StatusOr<std::unique_ptr<StudyOf<v1::BettingResult, v1::BettingTrace>>> Prepare(
    v1::BettingExperiment& /*experiment*/, const CallContext& /*context*/) {
  return absl::UnimplementedError("not available");
}

}  // namespace oddswright::services
