#include "sdk/report/selling/profit.h"

#include <cmath>

#include "oddswright/v1/pricing.pb.h"

namespace oddswright::report {
namespace {

std::string Clauses(const std::string& break_even, const std::string& price,
                    const std::string& profit) {
  return ", and breaks even at a price of " + break_even +
         (price.empty() ? "" : fmt::format(". At {} the expected profit is {}", price, profit));
}

// In cents, or to two digits if it is less than ten of them.
std::string MoneyText(double amount) {
  return (amount != 0 && std::abs(amount) < 0.1 ? Significant(amount, 2) : Number(amount, 2))
      .Text();
}

}  // namespace

std::string ProfitClauses(double break_even, const std::string& price, double profit) {
  return Clauses(MoneyText(break_even), price, MoneyText(profit));
}

std::string ProfitClauses(const v1::SimulatedProfit& profit, const std::string& price) {
  if (!profit.has_break_even_price()) return "";
  return Clauses(Stated(profit.break_even_price()), price, Stated(profit.expected_profit()));
}

void AddProfit(const v1::SimulatedProfit& profit, EstimateTable& table) {
  table.Add("Break-even price", profit.break_even_price());
  if (!profit.has_expected_profit()) return;
  table.Add("Expected profit", profit.expected_profit());
  table.Add("Chance of a loss", profit.loss_chance(), Unit::kPercent);
}

}  // namespace oddswright::report
