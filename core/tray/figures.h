// The estimates that a tally of games gives, each beside its exact value if that is known.

#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/stats/estimate.h"
#include "core/tray/experiment.h"
#include "core/tray/growth.h"
#include "core/tray/odds.h"

namespace oddswright::tray {

// Once a game has been cut short, a mean is too low by an unknown amount, and has no interval.
class Figures {
 public:
  // The experiment must outlive it.
  Figures(const GameExperiment& games, const std::optional<Growth>& growth,
          std::optional<Odds> exact);

  // By bags received. Empty if unknown.
  std::span<const double> exact_chances() const { return exact_chances_; }

  Estimate MeanBags(const Tally& tally) const;
  Estimate MeanCount(Event event, const Tally& tally) const;

  // The chance of receiving so many bags or more.
  Estimate AtLeast(int bags, const Tally& tally) const;

 private:
  const GameExperiment& games_;
  double bags_per_award_;  // A bag that is earned, with all that it goes on to earn.
  std::optional<Odds> exact_;
  std::optional<double> exact_mean_;
  std::vector<double> exact_chances_;
};

}  // namespace oddswright::tray
