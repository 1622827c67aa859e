// What the tally of a SessionExperiment says, and how far each figure can be trusted.

#pragma once

#include <array>
#include <optional>

#include "core/baccarat/odds/sheet.h"
#include "core/betting/session.h"
#include "core/betting/session_experiment.h"
#include "core/simulation/tally.h"
#include "core/stats/estimate.h"

namespace oddswright::betting {

// Amounts are in the plan's currency, and means are over sessions.
struct SessionFigures {
  Estimate profit;
  double profit_deviation = 0;
  Estimate drawdown;
  double drawdown_deviation = 0;
  Estimate staked;
  Estimate hands;
  Estimate bets;

  // All that was lost over all that was staked; empty if nothing was.
  std::optional<Estimate> loss_per_unit_staked;
  double house_edge = 0;  // Of the two bets, by the amounts staked.

  Estimate ahead;
  Estimate behind;
  std::array<Estimate, kEndings> endings;
};

// The sheets are those of the plan's bets, on a fresh shoe.
SessionFigures ReadFigures(const SessionExperiment& sessions,
                           const std::array<baccarat::BetSheet, 2>& sheets, const Tally& tally);

}  // namespace oddswright::betting
