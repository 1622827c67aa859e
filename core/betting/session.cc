#include "core/betting/session.h"

namespace oddswright::betting {

HandResult HandResult::Of(const Plan& plan, const baccarat::Outcome& outcome) {
  return {outcome.winner(), {plan.bets()[0].Settle(outcome), plan.bets()[1].Settle(outcome)}};
}

HandResult HandResult::Of(const Plan& plan, const baccarat::HeldCards& held) {
  const baccarat::Outcome outcome = held.outcome();
  const auto net = [&](const baccarat::Bet& bet) { return bet.Net(bet.LineOf(outcome, &held)); };
  return {outcome.winner(), {net(plan.bets()[0]), net(plan.bets()[1])}};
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
