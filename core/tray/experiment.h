#pragma once

#include <cstdint>
#include <string_view>

#include "core/simulation/experiment.h"
#include "core/tray/dealer.h"
#include "core/tray/scoreboard.h"

namespace oddswright::tray {

// A trial is one order, on an empty tray and from a full box if there is one.
class GameExperiment final : public Experiment {
 public:
  // Where a tally keeps each part of a Scoreboard.
  struct Slots {
    SumsSlot by_bags;
    SumsSlot events;
    SumsSlot squares;
    SumsSlot cut_short;
    RecordSlot longest;
  };

  explicit GameExperiment(Dealer dealer);

  std::string_view scheme() const override { return Dealer::kScheme; }
  const TallyLayout& layout() const override { return layout_; }

  const Dealer& dealer() const { return dealer_; }
  const Slots& slots() const { return slots_; }

 private:
  void PlayOnKernel(uint64_t seed, TrialRange trials, Tally& tally) const override;
  void PlayOnTwin(uint64_t seed, TrialRange trials, Tally& tally) const override;
  Scoreboard BoardOf(Tally& tally) const;

  Dealer dealer_;
  TallyLayout layout_;
  Slots slots_;
};

}  // namespace oddswright::tray
