// The seller's side. The player pays a price and keeps the cards drawn, and perhaps a prize.

#pragma once

#include <span>
#include <vector>

#include "absl/status/statusor.h"
#include "core/math/fraction.h"
#include "core/pairs/ledger.h"
#include "core/pairs/odds.h"
#include "core/pricing/tariff.h"

namespace oddswright::pairs {

// Of the prizes whose score a game reaches, it wins the one with the highest.
struct Prize {
  int from_score = 0;
  Fraction cost;
};

// A tariff, and at most one prize for each score that the deck holds.
class Pricing {
 public:
  static absl::StatusOr<Pricing> Create(Tariff tariff, std::span<const Prize> prizes,
                                        const Rules& rules);

  const Tariff& tariff() const { return tariff_; }
  const Fraction& PrizeFor(int score) const { return prize_by_score_[score]; }

  // Whether the game costs more than its price.
  bool Loses(const Outcome& outcome) const { return outcome.cards >= least_loss_[outcome.score]; }

  // The mean cost of a game.
  Fraction BreakEvenPrice(const Odds& odds) const;
  Fraction LossChance(const Odds& odds) const;

 private:
  Pricing(Tariff tariff, std::vector<Fraction> prize_by_score);

  Tariff tariff_;
  std::vector<Fraction> prize_by_score_;
  std::vector<int> least_loss_;  // In cards, by score.
};

}  // namespace oddswright::pairs
