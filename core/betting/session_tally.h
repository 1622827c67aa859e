// What sessions add up to, and the figures that follow from it.

#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "core/baccarat/simulation/ratio_slots.h"
#include "core/betting/money_histogram.h"
#include "core/betting/plan.h"
#include "core/betting/session.h"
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
  double share_staked_on_player = 0;

  Estimate ahead;
  Estimate behind;
  std::array<Estimate, kEndings> endings;
};

class SessionTally {
 public:
  // An amount of which a tally keeps the distribution.
  struct Histogram {
    MoneyBins bins;
    SumsSlot slot;
  };

  explicit SessionTally(const Plan& plan);

  const TallyLayout& layout() const { return layout_; }

  // The session is over.
  void Add(const Session& session, uint64_t trial, Tally& tally) const;

  SessionFigures Read(const Tally& tally) const;

  const Histogram& profits() const { return profits_; }
  const Histogram& drawdowns() const { return drawdowns_; }
  RecordSlot greatest_profit() const { return greatest_profit_; }
  RecordSlot greatest_loss() const { return greatest_loss_; }
  RecordSlot deepest_drawdown() const { return deepest_drawdown_; }

 private:
  Histogram AddHistogram(const MoneyBins& bins) {
    return {bins, layout_.AddHistogram(bins.size())};
  }

  int64_t ticks_in_one_;
  TallyLayout layout_;
  baccarat::RatioSlots profit_by_staked_;
  baccarat::RatioSlots bets_by_hands_;
  baccarat::RatioSlots drawdown_;
  SumsSlot staked_on_player_;
  SumsSlot signs_;  // Behind, level, ahead.
  SumsSlot endings_;
  Histogram profits_;
  Histogram drawdowns_;
  RecordSlot greatest_profit_;
  RecordSlot greatest_loss_;
  RecordSlot deepest_drawdown_;
};

}  // namespace oddswright::betting
