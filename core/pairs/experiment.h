#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "core/pairs/dealer.h"
#include "core/pairs/pricing.h"
#include "core/pairs/rules.h"
#include "core/pairs/scoreboard.h"
#include "core/simulation/experiment.h"

namespace oddswright::pairs {

// A trial is one game from a freshly shuffled deck.
class GameExperiment final : public Experiment {
 public:
  // Where a tally keeps each part of a Scoreboard.
  struct Slots {
    SumsSlot by_score;
    SumsSlot by_cards;
    SumsSlot with_luck;
    SumsSlot with_wish_pair;
    SumsSlot with_bonus;
    RecordSlot best;
    SumsSlot cards_by_score;  // These two are empty without a pricing.
    SumsSlot with_loss;
  };

  explicit GameExperiment(const Rules& rules, std::optional<Pricing> pricing = std::nullopt);

  std::string_view scheme() const override { return Dealer::kScheme; }
  const TallyLayout& layout() const override { return layout_; }

  const Dealer& dealer() const { return dealer_; }
  const std::optional<Pricing>& pricing() const { return pricing_; }
  const Slots& slots() const { return slots_; }

 private:
  void PlayOnKernel(uint64_t seed, TrialRange trials, Tally& tally) const override;
  void PlayOnTwin(uint64_t seed, TrialRange trials, Tally& tally) const override;
  void Post(const Scoreboard& board, Tally& tally) const;

  Dealer dealer_;
  std::optional<Pricing> pricing_;
  TallyLayout layout_;
  Slots slots_;
};

}  // namespace oddswright::pairs
