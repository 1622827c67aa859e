#include "core/pairs/rule_worth.h"

namespace oddswright::pairs {

Rules Without(SpecialRule rule, const Rules& rules) {
  RuleSheet sheet = rules.sheet();
  switch (rule) {
    case SpecialRule::kWish:
      sheet.wish_draws = sheet.pair_draws;
      break;
    case SpecialRule::kLuckCard:
      sheet.luck_draws = 0;
      break;
    case SpecialRule::kBonus:
      sheet.bonus_draws = 0;
      break;
  }
  return Rules::Create(sheet).value();
}

}  // namespace oddswright::pairs
