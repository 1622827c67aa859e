// The seller's side of a game whose buyer pays a price, and keeps what is drawn and perhaps a
// prize.

#pragma once

#include <optional>
#include <string_view>
#include <utility>

#include "absl/status/statusor.h"
#include "core/math/fraction.h"
#include "core/stats/estimate.h"

namespace oddswright {

// Amounts are for one game, in any one currency.
struct PriceSheet {
  std::optional<Fraction> price;
  Fraction item_cost;  // Of each card or bag.
  Fraction fixed_cost;
};

// A price sheet with no negative amount.
class Tariff {
 public:
  // Errors call the item's cost by the game's own name for it.
  static absl::StatusOr<Tariff> Create(PriceSheet sheet, std::string_view item_cost_field);

  const PriceSheet& sheet() const { return sheet_; }

  // Of one game or, from means, the mean cost: the price that breaks even.
  Fraction CostOf(const Fraction& items, const Fraction& prize = 0) const {
    return sheet_.fixed_cost + sheet_.item_cost * items + prize;
  }
  Estimate CostOf(const Estimate& mean_items) const;

  // The fewest items with which a game costs more than its price. INT_MAX if no game does.
  int LeastLoss(const Fraction& prize = 0) const;

 private:
  explicit Tariff(PriceSheet sheet) : sheet_(std::move(sheet)) {}

  PriceSheet sheet_;
};

}  // namespace oddswright
