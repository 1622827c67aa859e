#include "services/simulation/resume.h"

#include <string>
#include <utility>

#include "base/errors.h"
#include "base/status_macros.h"
#include "services/simulation/checkpoint_sum.h"

namespace oddswright::services {
namespace {

// The stored request, with the fields that `request` gives in their place.
v1::RunSimulationRequest Overlaid(v1::RunSimulationRequest stored,
                                  const v1::RunSimulationRequest& request) {
  if (request.has_experiment()) *stored.mutable_experiment() = request.experiment();
  if (request.has_seed()) stored.set_seed(request.seed());
  if (request.has_trials()) stored.set_trials(request.trials());
  if (request.has_shard()) *stored.mutable_shard() = request.shard();
  if (request.has_precision()) stored.mutable_precision()->MergeFrom(request.precision());
  return stored;
}

absl::Status CheckContinues(const v1::RunSimulationRequest& wanted,
                            v1::RunSimulationRequest stored) {
  if (!stored.has_shard() && wanted.trials() > stored.trials()) stored.set_trials(wanted.trials());
  if (wanted.precision().half_width() < stored.precision().half_width()) {
    stored.mutable_precision()->set_half_width(wanted.precision().half_width());
  }
  const std::string field = FirstDifference(wanted, stored);
  if (field.empty()) return absl::OkStatus();
  if (field == "precision" && !stored.has_precision()) {
    return InvalidField(field, "the checkpoint's run had none; give more trials instead");
  }
  return InvalidField(
      field, fmt::format("it differs from the checkpoint's; leave {} out to go on with that run",
                         field == "experiment" ? "all the rules" : "it"));
}

}  // namespace

absl::StatusOr<Simulation> ResumeSimulation(const v1::RunSimulationRequest& request,
                                            const CallContext& context) {
  CheckpointSum checkpoints(context);
  RETURN_IF_ERROR(Within("checkpoint", checkpoints.Add(request.checkpoint())));
  Simulation& stored = *checkpoints.sum();
  const v1::RunSimulationRequest wanted = Overlaid(stored.request, request);
  if (FirstDifference(wanted, stored.request).empty()) return std::move(stored);

  ASSIGN_OR_RETURN(Simulation simulation, request.has_trials() ? NewSimulation(wanted, context)
                                                               : StoredSimulation(wanted, context));
  RETURN_IF_ERROR(CheckContinues(simulation.request, stored.request));
  simulation.progress = std::move(stored.progress);
  return simulation;
}

}  // namespace oddswright::services
