// The messages of the tray, to and from the core's values.

#pragma once

#include <span>

#include "absl/status/statusor.h"
#include "core/pricing/stock.h"
#include "core/pricing/tariff.h"
#include "core/tray/growth.h"
#include "core/tray/rules.h"
#include "oddswright/v1/tray.pb.h"

namespace oddswright::services {

// Each validates a message, and writes its defaults into it.
absl::StatusOr<tray::Rules> Resolve(v1::TrayRules& proto);
absl::StatusOr<Tariff> Resolve(v1::TrayPricing& proto);
absl::StatusOr<StockPlan> Resolve(v1::TrayStream& proto);

v1::TrayGrowth ToProto(const tray::Growth& growth);

v1::TrayEvent ToProto(tray::Event event);

// For orders that receive v bags in proportion to weights[v]. With no weights, it has no figure.
v1::TrayStock StockToProto(const StockPlan& plan, std::span<const double> weights);

}  // namespace oddswright::services
