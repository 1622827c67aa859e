#include "sdk/cli/pairs/pricing_flags.h"

#include <string>

#include "base/errors.h"
#include "base/text.h"

namespace oddswright::cli {
namespace {

absl::Status AddPrize(const std::string& text, v1::PairsPricing& pricing) {
  const size_t equals = text.find('=');
  int32_t score = 0;
  if (equals == std::string::npos || !ParseValue(text.substr(0, equals), score).ok()) {
    return InvalidField(
        "", fmt::format("{} is not a prize; write SCORE=COST, such as 10=2.50", Quoted(text)));
  }
  v1::PairsPricing::Prize& prize = *pricing.add_prizes();
  prize.set_from_score(score);
  prize.set_cost(text.substr(equals + 1));
  return absl::OkStatus();
}

}  // namespace

void AddPairsPricingFlags(Command& command, const std::function<v1::PairsPricing*()>& pricing) {
  using Text = const std::string&;
  command.Option<std::string>("--price", "AMOUNT", "What the player pays for a game",
                              [pricing](Text amount) { pricing()->set_price(amount); });
  command.Option<std::string>("--card-cost", "AMOUNT", "What each card drawn costs the seller",
                              [pricing](Text amount) { pricing()->set_card_cost(amount); });
  command.Option<std::string>("--fixed-cost", "AMOUNT", "What any game costs the seller",
                              [pricing](Text amount) { pricing()->set_fixed_cost(amount); });
  command
      .Option<std::string>(
          "--prize", "SCORE=COST",
          "A prize for this score or more; a game wins the highest that it reaches",
          [pricing](Text prize) { return AddPrize(prize, *pricing()); })
      .Repeatable();
}

}  // namespace oddswright::cli
