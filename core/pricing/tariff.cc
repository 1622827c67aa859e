#include "core/pricing/tariff.h"

#include <climits>

#include "base/status_macros.h"
#include "core/math/amount.h"

namespace oddswright {

absl::StatusOr<Tariff> Tariff::Create(PriceSheet sheet, std::string_view item_cost_field) {
  if (sheet.price) RETURN_IF_ERROR(CheckAmount("price", *sheet.price));
  RETURN_IF_ERROR(CheckAmount(item_cost_field, sheet.item_cost));
  RETURN_IF_ERROR(CheckAmount("fixed_cost", sheet.fixed_cost));
  return Tariff(std::move(sheet));
}

Estimate Tariff::CostOf(const Estimate& mean_items) const {
  return Rescaled(mean_items, NearestDouble(sheet_.item_cost), NearestDouble(sheet_.fixed_cost));
}

int Tariff::LeastLoss(const Fraction& prize) const {
  if (!sheet_.price) return INT_MAX;
  const Fraction margin = *sheet_.price - CostOf(0, prize);
  if (margin < 0) return 0;
  if (margin >= sheet_.item_cost * INT_MAX) return INT_MAX;
  return static_cast<int>(BigInt(margin / sheet_.item_cost).get_si()) + 1;
}

}  // namespace oddswright
