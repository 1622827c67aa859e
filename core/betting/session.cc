#include "core/betting/session.h"

namespace oddswright::betting {

HandResult HandResult::Of(const Plan& plan, const baccarat::Outcome& outcome) {
  return {outcome.winner(), {plan.bets()[0].Settle(outcome), plan.bets()[1].Settle(outcome)}};
}

Session::Session(const Plan& plan)
    : plan_(&plan),
      picker_(plan.sides()),
      staking_(plan.staking(), plan.amounts().unit, plan.amounts().table_maximum) {
  CheckLimits();
}

void Session::Restart() {
  picker_ = SidePicker(plan_->sides());
  staking_.Restart();
  totals_ = {};
  ending_.reset();
  CheckLimits();
}

}  // namespace oddswright::betting
