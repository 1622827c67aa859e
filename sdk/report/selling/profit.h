#pragma once

#include "sdk/report/estimate_table.h"

namespace oddswright::v1 {
class SimulatedProfit;
}

namespace oddswright::report {

// The break-even price and, under a price, the expected profit and the chance of a loss.
void AddProfit(const v1::SimulatedProfit& profit, EstimateTable& table);

}  // namespace oddswright::report
