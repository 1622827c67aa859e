#include "sdk/report/selling/profit.h"

#include "oddswright/v1/pricing.pb.h"

namespace oddswright::report {

std::string ProfitClauses(const std::string& break_even, const std::string& price,
                          const std::string& profit) {
  if (break_even.empty()) return "";
  return ", and breaks even at a price of " + break_even +
         (price.empty() ? "" : fmt::format(". At {} the expected profit is {}", price, profit));
}

std::string ProfitClauses(const v1::SimulatedProfit& profit, const std::string& price) {
  return ProfitClauses(profit.has_break_even_price() ? Stated(profit.break_even_price()) : "",
                       price, Stated(profit.expected_profit()));
}

void AddProfit(const v1::SimulatedProfit& profit, EstimateTable& table) {
  table.Add("Break-even price", profit.break_even_price());
  if (!profit.has_expected_profit()) return;
  table.Add("Expected profit", profit.expected_profit());
  table.Add("Chance of a loss", profit.loss_chance(), Unit::kPercent);
}

}  // namespace oddswright::report
