#include "core/betting/session_tally.h"

#include <algorithm>

namespace oddswright::betting {
namespace {

enum Sign { kBehind, kLevel, kAhead, kSigns };

Sign SignOf(Money profit) {
  if (profit == 0) return kLevel;
  return profit < 0 ? kBehind : kAhead;
}

}  // namespace

SessionTally::SessionTally(const Plan& plan)
    : profit_by_staked_(layout_, plan.MostWon(), plan.MostStaked()),
      bets_by_hands_(layout_, plan.hands(), plan.hands()),
      drawdown_(layout_, plan.MostStaked(), 1),
      staked_on_player_(layout_.AddSums(1, 0, plan.MostStaked())),
      signs_(layout_.AddHistogram(kSigns)),
      endings_(layout_.AddHistogram(kEndings)),
      profits_(AddHistogram({-std::min(plan.amounts().bankroll, plan.MostStaked()), plan.MostWon(),
                             plan.amounts().unit})),
      drawdowns_(AddHistogram({0, plan.MostStaked(), plan.amounts().unit})),
      greatest_profit_(layout_.AddRecord()),
      greatest_loss_(layout_.AddRecord()),
      deepest_drawdown_(layout_.AddRecord()) {}

void SessionTally::Add(const Session& session, uint64_t trial, Tally& tally) const {
  const SessionTotals& totals = session.totals();
  profit_by_staked_.Add(tally, totals.profit, totals.staked());
  bets_by_hands_.Add(tally, totals.bets, totals.hands);
  drawdown_.Add(tally, totals.drawdown, 1);
  tally[staked_on_player_][0] += totals.staked_on[static_cast<size_t>(Side::kPlayer)];
  ++tally[signs_][SignOf(totals.profit)];
  ++tally[endings_][static_cast<size_t>(*session.ending())];
  ++tally[profits_.slot][profits_.bins.BinOf(totals.profit)];
  ++tally[drawdowns_.slot][drawdowns_.bins.BinOf(totals.drawdown)];
  tally[greatest_profit_].Offer(totals.profit, trial);
  tally[greatest_loss_].Offer(-totals.profit, trial);
  tally[deepest_drawdown_].Offer(totals.drawdown, trial);
}

SessionSums SessionTally::Read(const Tally& tally) const {
  return {.profit_by_staked = profit_by_staked_.Ratio(tally),
          .profit = profit_by_staked_.X(tally),
          .staked = profit_by_staked_.Y(tally),
          .drawdown = drawdown_.X(tally),
          .hands = bets_by_hands_.Y(tally),
          .bets = bets_by_hands_.X(tally),
          .staked_on_player = tally[staked_on_player_][0],
          .ahead = tally[signs_][kAhead],
          .behind = tally[signs_][kBehind],
          .endings = tally[endings_]};
}

}  // namespace oddswright::betting
