// What the tray's reports share.

#pragma once

#include <string>

#include "oddswright/v1/tray.pb.h"
#include "sdk/report/report.h"

namespace oddswright::report {

// With the sellers' own term: "Family 全家福".
std::string TrayEventName(v1::TrayEvent event);

// The section on the rules. `growth` and `pricing` may be empty messages.
void PrintTrayRules(const v1::TrayRules& rules, const v1::TrayGrowth& growth,
                    const v1::TrayPricing& pricing, Report& out);

void PrintTrayWarning(const v1::TrayGrowth& growth, Report& out);

// "Stock for 1,000 orders, 99% sure", and "20,415".
std::string StockLabel(const v1::TrayStock& stock);
std::string StockText(const v1::TrayStock& stock);

}  // namespace oddswright::report
