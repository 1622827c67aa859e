// What the pricing messages of every game share, to and from the core's values.

#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "core/pricing/tariff.h"
#include "core/stats/estimate.h"
#include "oddswright/v1/pricing.pb.h"

namespace oddswright::services {

// A pricing's amounts, as a request gives them.
struct TariffText {
  std::optional<std::string> price;
  std::string_view item_cost_field;
  std::string item_cost;
  std::string fixed_cost;
};

absl::StatusOr<Tariff> FromProto(const TariffText& text);

// `loss_chance` is used only if the tariff has a price.
v1::SimulatedProfit ProfitToProto(const Tariff& tariff, const Estimate& mean_cost,
                                  const Estimate& loss_chance);

}  // namespace oddswright::services
