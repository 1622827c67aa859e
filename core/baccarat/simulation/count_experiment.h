// A trial is one shoe, which every player of a CountPlan watches to every cut. Each is scored by
// the exact edges of the bets that he places, which takes the luck of the hands themselves out of
// it.

#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/baccarat/odds/prepared_bet.h"
#include "core/baccarat/simulation/count_book.h"
#include "core/baccarat/simulation/count_plan.h"
#include "core/baccarat/simulation/watched_shoe.h"
#include "core/simulation/experiment.h"

namespace oddswright::baccarat {

// A shoe to the deepest cut, with its running counts.
struct CountedShoe {
  WatchedShoe watched;
  std::vector<BetPrice> prices;  // Before each hand.
  std::vector<int> hands;        // How many of the hands each cut deals.
};

class CountExperiment : public Experiment {
 public:
  explicit CountExperiment(CountPlan plan);

  // Its shoes are those of kScheme.
  std::string_view scheme() const override { return "baccarat-count-philox4x32-v1"; }
  const TallyLayout& layout() const override { return layout_; }
  uint64_t LeastSlice() const override;

  const CountPlan& plan() const { return plan_; }
  const CountBook& book() const { return book_; }

  CountedShoe Watch(uint64_t seed, uint64_t trial) const;

 private:
  void PlayOnKernel(uint64_t seed, TrialRange trials, Tally& tally) const override;
  void PlayOnTwin(uint64_t seed, TrialRange trials, Tally& tally) const override;

  CountPlan plan_;
  TallyLayout layout_;
  CountBook book_;
};

}  // namespace oddswright::baccarat
