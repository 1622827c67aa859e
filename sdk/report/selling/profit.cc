#include "sdk/report/selling/profit.h"

#include "oddswright/v1/pricing.pb.h"

namespace oddswright::report {

std::string WithHalfWidth(const v1::Estimate& estimate, Unit unit) {
  const EstimateText text = TextOf(estimate, unit);
  return text.half_width.empty() ? text.value : text.value + " " + text.half_width;
}

void AddProfit(const v1::SimulatedProfit& profit, EstimateTable& table) {
  table.Add("Break-even price", profit.break_even_price());
  if (!profit.has_expected_profit()) return;
  table.Add("Expected profit", profit.expected_profit());
  table.Add("Chance of a loss", profit.loss_chance(), Unit::kPercent);
}

}  // namespace oddswright::report
