#include <string>

#include "oddswright/io/pairs.h"
#include "oddswright/v1/pairs_odds.pb.h"
#include "sdk/report/numbers.h"
#include "sdk/report/pairs/reports.h"
#include "sdk/report/table.h"

namespace oddswright::report {
namespace {

std::string BonusText(const v1::PairsRules& rules) {
  if (rules.bonus_draws() == 0) return "none";
  return fmt::format("{} at a score of {} or more, {}", Counted(rules.bonus_draws(), "card"),
                     rules.bonus_from(),
                     rules.bonus_repeats() ? "again while each leads to a pair" : "once");
}

}  // namespace

std::string PairsAnswer(const PairsMeans& means) {
  std::string text =
      fmt::format("A game scores {} and draws {} cards on average", means.score, means.cards);
  if (!means.break_even.empty()) text += ", and breaks even at a price of " + means.break_even;
  if (!means.price.empty())
    text += fmt::format(". At {} the expected profit is {}", means.price, means.profit);
  return text + ".";
}

void PrintPairsRules(const v1::PairsRules& rules, Report& out) {
  out.Heading("The rules");
  Table table({"<", "<"});
  table.Add({"Deck", fmt::format("numbers 1 to {}, {} of each, and {}", rules.numbers(),
                                 Counted(rules.copies(), "copy", "copies"),
                                 Counted(rules.luck_cards(), "luck card"))});
  table.Add({"Draws", fmt::format("{} to open, {} for a pair, {} for a wish pair, {} for luck",
                                  rules.opening(), rules.pair_draws(), rules.wish_draws(),
                                  rules.luck_draws())});
  table.Add({"Bonus", BonusText(rules)});
  table.Print(out);
}

void AddPairsPricing(const v1::PairsPricing& pricing, Table& table) {
  if (pricing.has_price()) table.Add({"Price", pricing.price()});
  table.Add({"Cost of each card", pricing.card_cost()});
  table.Add({"Fixed cost", pricing.fixed_cost()});
  for (const v1::PairsPricing::Prize& prize : pricing.prizes()) {
    table.Add({fmt::format("Prize from a score of {}", prize.from_score()), prize.cost()});
  }
}

std::string PairsCardsText(const google::protobuf::RepeatedField<int32_t>& cards) {
  std::string text;
  for (const int32_t card : cards) {
    if (!text.empty()) text += ' ';
    text += card == io::kLuckCard ? "L" : std::to_string(card);
  }
  return text;
}

}  // namespace oddswright::report
