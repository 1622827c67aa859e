#include "services/simulation/checkpoint_sum.h"

#include <string>

#include "base/errors.h"
#include "base/status_macros.h"
#include "services/wire/checkpoint_bundle.h"

namespace oddswright::services {
namespace {

// Each range is a shard or a run's pause, so honest merges stay far below this.
constexpr size_t kMaxRanges = 1'000'000;

}  // namespace

absl::Status CheckpointSum::Add(std::string_view bytes) {
  for (const std::string_view checkpoint : wire::CheckpointsIn(bytes)) {
    ASSIGN_OR_RETURN(const StoredRun stored, UnsealCheckpoint(checkpoint));
    RETURN_IF_ERROR(AddStored(stored));
  }
  return absl::OkStatus();
}

absl::Status CheckpointSum::CheckSameRun(v1::RunSimulationRequest stored) const {
  stored.clear_shard();
  std::string field = FirstDifference(stored, sum_->request);
  if (!field.empty()) {
    // Resolving can take seconds, so it is left out where it would change nothing.
    ASSIGN_OR_RETURN(const Simulation resolved, StoredSimulation(std::move(stored), context_));
    field = FirstDifference(resolved.request, sum_->request);
  }
  if (field.empty()) return absl::OkStatus();
  return InvalidField("", fmt::format("it is of another run: they differ in their {}", field));
}

absl::Status CheckpointSum::AddStored(const StoredRun& stored) {
  if (!sum_) {
    ASSIGN_OR_RETURN(Simulation first, StoredSimulation(stored.request(), context_));
    ASSIGN_OR_RETURN(first.progress, StoredProgress(stored, first));
    sum_ = std::move(first);
    return absl::OkStatus();
  }
  sum_->request.clear_shard();
  RETURN_IF_ERROR(CheckSameRun(stored.request()));
  ASSIGN_OR_RETURN(const Progress part, StoredProgress(stored, *sum_));
  TrialSet& done = sum_->progress.done;
  RETURN_IF_ERROR(CheckLimit("", done.ranges().size() + part.done.ranges().size(), kMaxRanges,
                             "separate ranges of trials"));
  for (const TrialRange& range : part.done.ranges()) {
    if (const TrialRange twice = done.FirstOverlap(range); !twice.empty()) {
      return InvalidField("", fmt::format("it overlaps an earlier one: trials {} to {} would "
                                          "count twice",
                                          twice.begin, twice.end - 1));
    }
    done.Add(range);
  }
  sum_->progress.tally.Merge(part.tally);
  return absl::OkStatus();
}

}  // namespace oddswright::services
