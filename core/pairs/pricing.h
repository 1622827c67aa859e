// The seller's side. The player pays a price and keeps the cards drawn, and perhaps a prize.

#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "core/math/fraction.h"
#include "core/pairs/ledger.h"
#include "core/pairs/odds.h"

namespace oddswright::pairs {

// Of the prizes whose score a game reaches, it wins the one with the highest.
struct Prize {
  int from_score = 0;
  Fraction cost;
};

// Amounts are for one game, in any one currency.
struct PriceSheet {
  std::optional<Fraction> price;
  Fraction card_cost;
  Fraction fixed_cost;
  std::vector<Prize> prizes;
};

struct Profit {
  Fraction mean;
  Fraction loss_chance;  // Of a game that costs more than its price.
};

// A price sheet with no negative amount, and one prize at most for a score that the deck holds.
class Pricing {
 public:
  static absl::StatusOr<Pricing> Create(PriceSheet sheet, const Rules& rules);

  // The mean cost of a game.
  Fraction BreakEvenPrice(const Odds& odds) const;

  // Empty if the sheet has no price.
  std::optional<Profit> ProfitAtPrice(const Odds& odds) const;

 private:
  Pricing(PriceSheet sheet, std::vector<Fraction> prize_by_score)
      : sheet_(std::move(sheet)), prize_by_score_(std::move(prize_by_score)) {}

  Fraction CostOf(const Outcome& outcome) const;

  PriceSheet sheet_;
  std::vector<Fraction> prize_by_score_;
};

}  // namespace oddswright::pairs
