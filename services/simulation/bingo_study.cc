#include "services/simulation/bingo_study.h"

namespace oddswright::services {

absl::StatusOr<std::unique_ptr<StudyOf<v1::BingoResult, v1::BingoTrace>>> Prepare(
    v1::BingoExperiment& /*experiment*/, const CallContext& /*context*/) {
  return absl::UnimplementedError("not available");
}

}  // namespace oddswright::services
