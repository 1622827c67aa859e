// What a simulation tells its caller, less the timing.

#pragma once

#include "oddswright/v1/simulation.pb.h"
#include "services/simulation/simulation.h"

namespace oddswright::services {

// The counts and the headlines.
v1::RunSimulationResponse Snapshot(const Simulation& simulation, const Progress& progress);

// Those, with why the run stopped, what it lacks and its checkpoint; but not the game's result.
v1::RunSimulationResponse LastSnapshot(const Simulation& simulation);

// The last snapshot with the game's result.
v1::RunSimulationResponse FullReport(const Simulation& simulation);

// Whether a reader who has time for only one of two snapshots should get the newer. A checkpoint is
// worth more than fresher counts, and always travels with its own.
inline bool Supersedes(const v1::RunSimulationResponse& newer,
                       const v1::RunSimulationResponse& older) {
  return !newer.checkpoint().empty() || older.checkpoint().empty();
}

// About how many trials in all bring an estimate from `trials` trials to this half-width.
// Infinite if its interval is unknown or has a shortfall.
double TrialsFor(double half_width, const Estimate& estimate, uint64_t trials);

}  // namespace oddswright::services
