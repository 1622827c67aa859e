#include "services/simulation/snapshot.h"

#include <cmath>
#include <string>
#include <vector>

#include "services/convert/values.h"
#include "services/simulation/checkpoint.h"

namespace oddswright::services {
namespace {

constexpr int kPrecisionCosts = 3;

// Whether the interval will narrow as the square root of the trials.
bool CanForecast(const Estimate& estimate) {
  return !estimate.shortfall && std::isnormal(estimate.standard_error) &&
         std::isnormal(estimate.HalfWidth());
}

v1::StopReason WhyItStopped(const Simulation& simulation) {
  const Progress& progress = simulation.progress;
  const uint64_t played = progress.tally.trials();
  const bool all = played == simulation.Trials().size();
  const bool at_a_check =
      played == NextPrecisionCheck(played) && progress.done.GapsIn({0, played}).empty();
  if ((all || at_a_check) && simulation.IsPreciseEnough(progress.tally)) {
    return v1::STOP_REASON_PRECISION;
  }
  return all ? v1::STOP_REASON_ALL_TRIALS : v1::STOP_REASON_INCOMPLETE;
}

void AddMissing(const Simulation& simulation, v1::RunSimulationResponse& response) {
  for (const TrialRange& gap : simulation.progress.done.GapsIn(simulation.Trials())) {
    if (response.missing_size() == kMaxListedFaults) return;
    v1::TrialRange& missing = *response.add_missing();
    missing.set_begin(gap.begin);
    missing.set_end(gap.end);
  }
}

void AddPrecisionCosts(const Simulation& simulation, v1::RunSimulationResponse& response) {
  const Tally& tally = simulation.progress.tally;
  const Headline target = simulation.Target(tally);
  if (!CanForecast(target.estimate)) return;
  const int exponent = static_cast<int>(std::ceil(std::log10(target.estimate.HalfWidth())));
  for (int step = 1; step <= kPrecisionCosts; ++step) {
    v1::PrecisionCost& cost = *response.add_precision_costs();
    cost.set_headline(target.name);
    cost.set_half_width(std::stod("1e" + std::to_string(exponent - step)));
    cost.set_trials(TrialsFor(cost.half_width(), target.estimate, tally.trials()));
  }
}

}  // namespace

v1::RunSimulationResponse Snapshot(const Simulation& simulation, const Progress& progress) {
  const v1::RunSimulationRequest& request = simulation.request;
  v1::RunSimulationResponse response;
  response.set_seed(request.seed());
  response.set_scheme(std::string(simulation.game.study->experiment().scheme()));
  response.set_planned_trials(simulation.Trials().size());
  response.set_completed_trials(progress.tally.trials());
  if (request.has_precision()) *response.mutable_precision() = request.precision();
  if (request.has_shard()) *response.mutable_shard() = request.shard();
  for (const Headline& headline : simulation.game.study->Headlines(progress.tally)) {
    v1::Headline& shown = *response.add_headlines();
    shown.set_name(headline.name);
    *shown.mutable_estimate() = ToProto(headline.estimate);
  }
  return response;
}

v1::RunSimulationResponse LastSnapshot(const Simulation& simulation) {
  v1::RunSimulationResponse response = Snapshot(simulation, simulation.progress);
  response.set_stop_reason(WhyItStopped(simulation));
  if (response.stop_reason() == v1::STOP_REASON_INCOMPLETE) AddMissing(simulation, response);
  AddPrecisionCosts(simulation, response);
  response.set_checkpoint(WriteCheckpoint(simulation, simulation.progress));
  return response;
}

v1::RunSimulationResponse FullReport(const Simulation& simulation) {
  v1::RunSimulationResponse response = LastSnapshot(simulation);
  simulation.game.report(simulation.progress.tally, simulation.request.seed(), response);
  return response;
}

double TrialsFor(double half_width, const Estimate& estimate, uint64_t trials) {
  if (estimate.shortfall) return kUnknownError;
  const double factor = estimate.HalfWidth() / half_width;
  return std::ceil(static_cast<double>(trials) * factor * factor);
}

}  // namespace oddswright::services
