#include "services/simulation/parts.h"

#include "base/errors.h"
#include "base/status_macros.h"

namespace oddswright::services {

void ListNextTrials(const Simulation& simulation, v1::RunSimulationResponse& response) {
  for (const TrialRange& range : simulation.NextTrials()) {
    if (response.next_trials_size() == kMaxListedFaults) return;
    v1::TrialRange& next = *response.add_next_trials();
    next.set_begin(range.begin);
    next.set_end(range.end);
  }
}

absl::StatusOr<TrialRange> NarrowToPart(const v1::TrialRange& part, Simulation& simulation) {
  const TrialRange all = simulation.Trials();
  RETURN_IF_ERROR(CheckRange("part.end", part.end(), all.begin + 1, all.end));
  RETURN_IF_ERROR(CheckRange("part.begin", part.begin(), all.begin, part.end() - 1));
  const TrialRange range{part.begin(), part.end()};
  Progress& progress = simulation.progress;
  if (progress.done.FirstOverlap(range).empty()) {
    progress.done = {};
    progress.tally.Clear();
  } else if (progress.done.ranges().front().begin < range.begin ||
             progress.done.end() > range.end) {
    return InvalidField("part", "the run has played some of it; give one of its next trials");
  }
  return range;
}

}  // namespace oddswright::services
