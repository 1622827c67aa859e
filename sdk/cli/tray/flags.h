// The flags that the tray's commands share. Each function that they are handed is called only for
// the flags that are given.

#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "oddswright/v1/tray.pb.h"
#include "sdk/cli/command/command.h"

namespace oddswright::cli {

// A flag for each rule but the bags bought.
void AddTrayRulesFlags(Command& command, const std::function<v1::TrayRules*()>& rules);

// Where --bags and --price list several bundles. There are no prices, or one for each.
struct TrayBundles {
  std::vector<int32_t> bags;
  std::vector<std::string> prices;
};

struct TraySale {
  std::function<v1::TrayRules*()> rules;
  std::function<v1::TrayPricing*()> pricing;
  std::function<v1::TrayStream*()> stream;
};

// Those, with --bags, the pricing and the stream. A lone bundle goes into the rules and the
// pricing, and several into what this returns.
const TrayBundles& AddTraySaleFlags(Command& command, const TraySale& sale);

}  // namespace oddswright::cli
