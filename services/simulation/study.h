// What the simulation service needs from a game. Streaming, sharding, resuming and merging are
// written once, against this.

#pragma once

#include <cstdint>
#include <stop_token>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "core/simulation/experiment.h"
#include "core/simulation/tally.h"
#include "core/stats/estimate.h"

namespace oddswright::services {

struct Headline {
  std::string name;  // In lower case with hyphens, such as "mean-score".
  Estimate estimate;
};

// A round number of trials, such as 20,000 or 50,000, that is about a second's work on two cores.
inline uint64_t TrialsInASecond(double trial_nanoseconds) {
  const double most = 2e9 / trial_nanoseconds;
  uint64_t round = 1;
  for (uint64_t power = 1; static_cast<double>(power) <= most; power *= 10) {
    for (const uint64_t candidate : {power, 2 * power, 5 * power}) {
      if (static_cast<double>(candidate) <= most) round = candidate;
    }
  }
  return round;
}

// A validated experiment, with the means to read its tallies. Any thread may use it.
class Study {
 public:
  virtual ~Study() = default;

  virtual const Experiment& experiment() const = 0;

  // For a request that names no number of trials. It depends on the rules alone, never on the
  // machine, and is about a second's work on two cores unless the game says otherwise.
  virtual uint64_t DefaultTrials() const = 0;

  // The few estimates that every snapshot carries and that a precision target may name; the first
  // is the default target. They are cheap, and have the same names for every tally, even an empty
  // one.
  virtual std::vector<Headline> Headlines(const Tally& tally) const = 0;
};

// A game prepares one with a function of this shape:
//
//   StatusOr<unique_ptr<StudyOf<Result, Trace>>> Prepare(GameExperiment&, const CallContext&)
//
// It validates the experiment and writes every default into it, presets as their data. Preparing
// that resolved experiment again must change nothing, since checkpoints store and compare it.
template <typename Result, typename Trace>
class StudyOf : public Study {
 public:
  // The whole result, which echoes the rules. The tally may be of no trials, or from a checkpoint
  // and so known only to keep the bounds of its layout. Work that takes long may give up once the
  // call that prepared the study is stopped, since the result of a stopped call is not sent.
  virtual Result Report(const Tally& tally, uint64_t seed) const = 0;

  // One trial, step by step.
  virtual Trace Replay(uint64_t seed, uint64_t trial) const = 0;
};

}  // namespace oddswright::services
