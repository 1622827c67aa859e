#pragma once

#include <string>

#include "sdk/report/estimate_table.h"

namespace oddswright::v1 {
class SimulatedProfit;
}

namespace oddswright::report {

// What follows a sentence's first clause: ", and breaks even at a price of 24.09. At 29.90 the
// expected profit is 5.81". Without a price, the profit is left out.
std::string ProfitClauses(double break_even, const std::string& price, double profit);
std::string ProfitClauses(const v1::SimulatedProfit& profit, const std::string& price);

// The break-even price and, under a price, the expected profit and the chance of a loss.
void AddProfit(const v1::SimulatedProfit& profit, EstimateTable& table);

}  // namespace oddswright::report
