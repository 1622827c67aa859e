#include "services/simulation/baccarat_study.h"

namespace oddswright::services {

absl::StatusOr<std::unique_ptr<StudyOf<v1::BaccaratResult, v1::BaccaratTrace>>> Prepare(
    v1::BaccaratExperiment& /*experiment*/, const CallContext& /*context*/) {
  return absl::UnimplementedError("not available");
}

}  // namespace oddswright::services
