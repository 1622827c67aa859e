#include "core/betting/plan.h"

#include <algorithm>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "base/errors.h"
#include "base/status_macros.h"
#include "core/baccarat/simulation/pay_table.h"

namespace oddswright::betting {
namespace {

struct Amount {
  std::string_view field;
  Fraction value;
  Money* ticks;
};

absl::Status CheckAtLeast(const Amount& amount, const Amount& least, std::string_view what) {
  if (amount.value >= least.value) return absl::OkStatus();
  return InvalidField(amount.field,
                      fmt::format("{} is too small; it must be at least {}, {}",
                                  AmountText(amount.value), what, AmountText(least.value)));
}

// Sets each amount's ticks, and returns how many make 1. Every amount's are a multiple of `chip`.
absl::StatusOr<int64_t> ToTicks(const std::vector<Amount>& amounts, const BigInt& chip) {
  BigInt denominator = 1;
  for (const Amount& amount : amounts) {
    denominator = lcm(denominator, amount.value.get_den());
    if (denominator * chip <= kMostMoney) continue;
    return InvalidField(
        amount.field,
        fmt::format("with {} and the bets' odds, money would come in parts of 1/{}; the finest is "
                    "1/{}",
                    AmountText(amount.value), BigInt(denominator * chip).get_str(), kMostMoney));
  }
  const BigInt in_one = denominator * chip;
  for (const Amount& amount : amounts) {
    const Fraction ticks = amount.value * in_one;
    if (ticks > kMostMoney) {
      return InvalidField(
          amount.field,
          fmt::format("{} is too large to count exactly in parts of 1/{}; it must be at most {}",
                      AmountText(amount.value), in_one.get_str(), kMostMoney / in_one.get_si()));
    }
    *amount.ticks = ticks.get_num().get_si();
  }
  return in_one.get_si();
}

// Defaults follow the unit, so a fault in the amounts that were given is found before theirs.
absl::StatusOr<std::vector<Amount>> ListAmounts(const PlanOptions& options, Plan::Amounts& ticks) {
  const Fraction one = options.unit.value_or(options.table_minimum.value_or(1));
  const Amount unit{options.unit || !options.table_minimum ? "unit" : "table_minimum", one,
                    &ticks.unit};
  const Amount minimum{"table_minimum", options.table_minimum.value_or(one), &ticks.table_minimum};
  const Amount maximum{"table_maximum", options.table_maximum.value_or(one * kDefaultMaximumUnits),
                       &ticks.table_maximum};
  const Amount bankroll{"bankroll", options.bankroll.value_or(one * kDefaultBankrollUnits),
                        &ticks.bankroll};
  std::vector<Amount> amounts = {unit, minimum, maximum, bankroll};
  if (options.stop_loss) {
    amounts.push_back({"stop_loss", *options.stop_loss, &ticks.stop_loss.emplace()});
  }
  if (options.stop_win) {
    amounts.push_back({"stop_win", *options.stop_win, &ticks.stop_win.emplace()});
  }
  for (const Amount& amount : amounts) {
    if (amount.value > 0) continue;
    return InvalidField(amount.field, fmt::format("{} is out of range; it must be more than 0",
                                                  AmountText(amount.value)));
  }
  RETURN_IF_ERROR(CheckAtLeast(unit, minimum, "the table minimum"));
  RETURN_IF_ERROR(CheckAtLeast(maximum, unit, "the unit"));
  RETURN_IF_ERROR(CheckAtLeast(bankroll, unit, "the unit"));
  return amounts;
}

}  // namespace

std::string AmountText(const Fraction& amount) {
  constexpr int kMostPlaces = 18;
  Fraction scaled = abs(amount);
  int places = 0;
  for (; scaled.get_den() != 1; ++places) {
    if (places == kMostPlaces) return amount.get_str();
    scaled *= 10;
  }
  std::string digits = fmt::format("{:0>{}}", scaled.get_str(), places + 1);
  if (places > 0) digits.insert(digits.size() - places, ".");
  return (amount < 0 ? "-" : "") + digits;
}

absl::StatusOr<Plan> Plan::Create(const PlanOptions& options) {
  RETURN_IF_ERROR(CheckRange("hands", options.hands, 1, std::numeric_limits<int>::max() - 1));
  if (options.sides.sequence.empty()) {
    return InvalidField("sequence", "it is empty; it needs at least one side");
  }
  Plan plan(options);
  ASSIGN_OR_RETURN(const std::vector<Amount> amounts, ListAmounts(options, plan.amounts_));
  const BigInt chip = lcm(BigInt(options.bets[0].unit()), BigInt(options.bets[1].unit()));
  ASSIGN_OR_RETURN(plan.ticks_in_one_, ToTicks(amounts, chip));

  Int128 swing = 0;
  for (const baccarat::Bet& bet : options.bets) {
    swing = std::max(swing, Int128{plan.amounts_.table_maximum / bet.unit()} * LargestSwing(bet));
  }
  if (swing * options.hands > kMostMoney) {
    return InvalidField(
        "table_maximum",
        fmt::format("{} hands at {} could win more than the {} that can be counted exactly; lower "
                    "one of them",
                    options.hands, AmountText(plan.InCurrency(plan.amounts_.table_maximum)),
                    kMostMoney / plan.ticks_in_one_));
  }
  plan.most_won_ = static_cast<Money>(swing * options.hands);
  return plan;
}

}  // namespace oddswright::betting
