#pragma once

#include <cstdint>
#include <string_view>

#include "core/simulation/tally.h"
#include "core/simulation/trials.h"

namespace oddswright {

// A game with its rules fixed, ready to be played many times. A trial's outcome depends on the seed
// and its index alone. An experiment does not change once built, so any thread may play it.
class Experiment {
 public:
  virtual ~Experiment() = default;

  // Names the way that random words become cards. Once released, a name keeps its results.
  virtual std::string_view scheme() const = 0;

  virtual const TallyLayout& layout() const = 0;

  // The runner asks for no fewer trials at a time, while there are that many. For a slow kernel
  // whose batch of lanes costs the same however few it fills.
  virtual uint64_t LeastSlice() const { return 1; }

  // Adds the trials to `tally`, on the vector kernel where the rules fit it. The range may be of
  // any size and start anywhere; the runner asks for about ten milliseconds' worth at a time.
  void Play(uint64_t seed, TrialRange trials, Tally& tally) const {
    PlayOnKernel(seed, trials, tally);
    tally.CountTrials(trials.size());
  }

  // The same, one trial at a time on the scalar twin.
  void PlayPlainly(uint64_t seed, TrialRange trials, Tally& tally) const {
    PlayOnTwin(seed, trials, tally);
    tally.CountTrials(trials.size());
  }

 private:
  virtual void PlayOnKernel(uint64_t seed, TrialRange trials, Tally& tally) const = 0;
  virtual void PlayOnTwin(uint64_t seed, TrialRange trials, Tally& tally) const = 0;
};

}  // namespace oddswright
