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

void PrintPairsRules(const v1::PairsRules& rules, const v1::PairsPricing* pricing, Report& out) {
  Table table("The rules", {"<", "<"});
  table.Add({"Deck", fmt::format("numbers 1 to {}, {} of each, and {}", rules.numbers(),
                                 Counted(rules.copies(), "copy", "copies"),
                                 Counted(rules.luck_cards(), "luck card"))});
  table.Add({"Draws", fmt::format("{} to open, {} for a pair, {} for a wish pair, {} for luck",
                                  rules.opening(), rules.pair_draws(), rules.wish_draws(),
                                  rules.luck_draws())});
  table.Add({"Bonus", BonusText(rules)});
  if (pricing != nullptr) {
    table.Add({"Costs", fmt::format("{} for each card, and {} for any game", pricing->card_cost(),
                                    pricing->fixed_cost())});
    for (const v1::PairsPricing::Prize& prize : pricing->prizes()) {
      table.Add({"Prize", fmt::format("{} from a score of {}", prize.cost(), prize.from_score())});
    }
  }
  table.Print(out);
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
