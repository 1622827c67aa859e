#include "services/convert/pricing.h"

#include <utility>

#include "base/status_macros.h"
#include "services/convert/values.h"

namespace oddswright::services {

absl::StatusOr<Tariff> FromProto(const TariffText& text) {
  PriceSheet sheet;
  if (text.price) {
    ASSIGN_OR_RETURN(sheet.price, AmountFromProto("price", *text.price));
  }
  ASSIGN_OR_RETURN(sheet.item_cost, AmountFromProto(text.item_cost_field, text.item_cost));
  ASSIGN_OR_RETURN(sheet.fixed_cost, AmountFromProto("fixed_cost", text.fixed_cost));
  return Tariff::Create(std::move(sheet), text.item_cost_field);
}

v1::SimulatedProfit ProfitToProto(const Tariff& tariff, const Estimate& mean_cost,
                                  const Estimate& loss_chance) {
  v1::SimulatedProfit proto;
  *proto.mutable_break_even_price() = ToProto(mean_cost);
  if (const std::optional<Fraction>& price = tariff.sheet().price) {
    *proto.mutable_expected_profit() = ToProto(Rescaled(mean_cost, -1, NearestDouble(*price)));
    *proto.mutable_loss_chance() = ToProto(loss_chance);
  }
  return proto;
}

}  // namespace oddswright::services
