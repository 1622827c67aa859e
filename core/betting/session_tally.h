// What sessions add up to.

#pragma once

#include <cstdint>
#include <span>

#include "core/baccarat/simulation/ratio_slots.h"
#include "core/betting/money_histogram.h"
#include "core/betting/plan.h"
#include "core/betting/session.h"
#include "core/simulation/tally.h"
#include "core/stats/estimate.h"

namespace oddswright::betting {

// Amounts are in ticks.
struct SessionSums {
  RatioSums profit_by_staked;
  MeanSums profit;
  MeanSums staked;
  MeanSums drawdown;
  MeanSums hands;
  MeanSums bets;
  Int128 staked_on_player = 0;
  Int128 ahead = 0;
  Int128 behind = 0;
  std::span<const Int128> endings;  // By Ending.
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

  SessionSums Read(const Tally& tally) const;

  const Histogram& profits() const { return profits_; }
  const Histogram& drawdowns() const { return drawdowns_; }
  RecordSlot greatest_profit() const { return greatest_profit_; }
  RecordSlot greatest_loss() const { return greatest_loss_; }
  RecordSlot deepest_drawdown() const { return deepest_drawdown_; }

 private:
  Histogram AddHistogram(const MoneyBins& bins) {
    return {bins, layout_.AddHistogram(bins.size())};
  }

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
