// The simulation contract, as checks that every game's experiments must pass.

#pragma once

#include <cstdint>
#include <functional>

#include "core/simulation/experiment.h"

namespace oddswright::test {

// Runs `check` once on each vector target of this machine.
void ForEachVectorTarget(const std::function<void()>& check);

// On every vector target, the kernel's tally of `trials` equals the scalar twin's.
void ExpectKernelEqualsTwin(const Experiment& experiment, uint64_t seed, TrialRange trials);

// The kernel equals the twin trial by trial in each lane, across the 2^32nd trial, and over
// `trials` trials in bulk; 1, 2 and 7 threads agree; seeds differ; and tallies keep their layout's
// bounds.
void ExpectSimulationContract(const Experiment& experiment, uint64_t trials);

// `trials` trials from 0, on the best vector target.
Tally PlayTrials(const Experiment& experiment, uint64_t seed, uint64_t trials);

}  // namespace oddswright::test
