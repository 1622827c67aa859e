#pragma once

#include "sdk/report/estimate_table.h"

namespace oddswright::v1 {
class SimulatedProfit;
}

namespace oddswright::report {

// "20.071 ± 0.009".
std::string WithHalfWidth(const v1::Estimate& estimate, Unit unit = Unit::kNumber);

// The break-even price and, under a price, the expected profit and the chance of a loss.
void AddProfit(const v1::SimulatedProfit& profit, EstimateTable& table);

}  // namespace oddswright::report
