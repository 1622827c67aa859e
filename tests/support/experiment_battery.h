// The simulation contract, as checks that every game's experiments must pass.

#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "core/simulation/experiment.h"
#include "core/stats/estimate.h"

namespace oddswright::test {

// Runs `check` once on each vector target of this machine.
void ForEachVectorTarget(const std::function<void()>& check);

// On every vector target, the kernel's tally of `trials` equals the scalar twin's.
void ExpectKernelEqualsTwin(const Experiment& experiment, uint64_t seed, TrialRange trials);

// The kernel equals the twin trial by trial in each lane, across the 2^32nd trial, and over
// `trials` trials in bulk; 1, 2 and 7 threads agree; seeds differ; and tallies keep their layout's
// bounds.
void ExpectSimulationContract(const Experiment& experiment, uint64_t trials);

// A figure of an experiment, whose true value is known from elsewhere.
struct KnownFigure {
  std::string name;
  double truth = 0;
  std::function<Estimate(const Tally&)> read;
};

// One of a study's headlines. The study must outlive the figure.
KnownFigure KnownHeadline(const auto& study, const std::string& name, double truth) {
  return {name, truth, [&study, name](const Tally& tally) {
            for (const auto& headline : study.Headlines(tally)) {
              if (headline.name == name) return headline.estimate;
            }
            return Estimate();
          }};
}

// Follows each seed's run from 2 trials, by threefold steps, to `enough_trials`. At every length,
// nine intervals in ten hold the truth or are unknown, and hardly a z-score is suspicious. At the
// last, nine in ten are finite and hold it. Give every experiment an ordinary case, and one in
// which a large prize is rare.
void ExpectHonestIntervals(const Experiment& experiment, const std::vector<KnownFigure>& figures,
                           uint64_t enough_trials, int seeds = 200);

// `trials` trials from 0, on the best vector target.
Tally PlayTrials(const Experiment& experiment, uint64_t seed, uint64_t trials);

}  // namespace oddswright::test
