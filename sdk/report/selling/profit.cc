#include "sdk/report/selling/profit.h"

#include "oddswright/v1/pricing.pb.h"

namespace oddswright::report {

void AddProfit(const v1::SimulatedProfit& profit, EstimateTable& table) {
  table.Add("Break-even price", profit.break_even_price());
  if (!profit.has_expected_profit()) return;
  table.Add("Expected profit", profit.expected_profit());
  table.Add("Chance of a loss", profit.loss_chance(), Unit::kPercent);
}

}  // namespace oddswright::report
