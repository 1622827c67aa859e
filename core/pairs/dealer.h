// The random scheme: how a seed and a trial become an order of cards. The cards left lie in order,
// luck cards first and then the numbers ascending, and each draw picks a position among them. So
// the order depends on the deck alone, and never on the wish number or the other rules.

#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/pairs/ledger.h"
#include "core/pairs/rules.h"
#include "core/random/draws.h"

namespace oddswright::pairs {

class Dealer {
 public:
  static constexpr std::string_view kScheme = "pairs-philox4x32-v1";
  static constexpr uint32_t kSubstream = 0;
  static constexpr int kMaxDrawsPerWord = 4;

  explicit Dealer(const Rules& rules);

  const Rules& rules() const { return rules_; }
  const DrawPlan& plan() const { return plan_; }

  // The whole deck, in the order that the trial deals it.
  std::vector<Card> DeckOf(uint64_t seed, uint64_t trial) const;

  // Plays the trial: the kernel's scalar twin.
  Outcome Play(uint64_t seed, uint64_t trial) const;

 private:
  Rules rules_;
  DrawPlan plan_;
};

}  // namespace oddswright::pairs
