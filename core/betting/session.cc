#include "core/betting/session.h"

namespace oddswright::betting {

namespace {

HandResult ResultOfHand(const Plan& plan, const baccarat::Outcome& outcome,
                        const baccarat::HeldCards* held) {
  HandResult result{outcome.winner()};
  for (size_t side = 0; side < plan.bets().size(); ++side) {
    const baccarat::Bet& bet = plan.bets()[side];
    const int line = bet.LineOf(outcome, held);
    result.nets[side] = bet.Net(line);
    result.offered[side] = bet.Offered(line);
  }
  return result;
}

}  // namespace

HandResult HandResult::Of(const Plan& plan, const baccarat::Outcome& outcome) {
  return ResultOfHand(plan, outcome, nullptr);
}

HandResult HandResult::Of(const Plan& plan, const baccarat::HeldCards& held) {
  return ResultOfHand(plan, held.outcome(), &held);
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
