// The messages of pairs, to and from the core's values.

#pragma once

#include <span>

#include "absl/status/statusor.h"
#include "core/pairs/pricing.h"
#include "core/pairs/rules.h"
#include "core/pairs/trace.h"
#include "oddswright/v1/pairs.pb.h"
#include "oddswright/v1/pairs_odds.pb.h"
#include "oddswright/v1/pairs_simulation.pb.h"

namespace oddswright::services {

absl::StatusOr<pairs::Rules> FromProto(const v1::PairsRules& proto);
v1::PairsRules ToProto(const pairs::Rules& rules);

// Also writes the defaults into the message.
absl::StatusOr<pairs::Pricing> Resolve(v1::PairsPricing& proto, const pairs::Rules& rules);

v1::PairsTrace ToProto(std::span<const pairs::Step> steps, const pairs::Rules& rules);

}  // namespace oddswright::services
