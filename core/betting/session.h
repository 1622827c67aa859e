// One player's session, hand by hand. It knows nothing of cards: whoever deals tells it how each
// hand ended.

#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "core/baccarat/cards/held_cards.h"
#include "core/baccarat/rules.h"
#include "core/betting/money.h"
#include "core/betting/plan.h"
#include "core/betting/side_picker.h"
#include "core/betting/staking.h"

namespace oddswright::betting {

enum class Ending {
  kAllHands,
  kRuin,  // The balance cannot cover the next stake, even if that would follow the last hand.
  kStopLoss,
  kStopWin,
};
inline constexpr int kEndings = 4;

// All that a session needs to know of a hand.
struct HandResult {
  static HandResult Of(const Plan& plan, const baccarat::Outcome& outcome);
  static HandResult Of(const Plan& plan, const baccarat::HeldCards& held);  // For any bets.

  baccarat::Winner winner = baccarat::Winner::kTie;
  std::array<int64_t, 2> nets{};  // By Side, on a stake of its bet's unit().
  std::array<bool, 2> offered = {true, true};
};

struct Wager {
  std::optional<Side> side;  // Empty for a hand that was sat out.
  Money stake = 0;
  Money net = 0;
};

struct SessionTotals {
  int hands = 0;
  int bets = 0;
  std::array<Money, 2> staked_on{};  // By Side.
  Money profit = 0;
  Money peak = 0;      // The highest profit so far, or zero.
  Money drawdown = 0;  // The deepest fall from a peak.

  Money staked() const { return staked_on[0] + staked_on[1]; }
};

class Session {
 public:
  // The plan must outlive the session. A bankroll that cannot cover the first stake, which is five
  // units under Labouchère, ends it in ruin at once.
  explicit Session(const Plan& plan);

  void Restart();
  void NewShoe() { picker_.NewShoe(); }

  // Empty while the session goes on.
  std::optional<Ending> ending() const { return ending_; }
  const SessionTotals& totals() const { return totals_; }

  // Places the next bet, and settles it. The session is not over.
  Wager Play(const HandResult& hand) {
    Wager wager{picker_.Pick()};
    if (wager.side && !hand.offered[static_cast<size_t>(*wager.side)]) wager.side.reset();
    if (wager.side) Settle(hand, wager);
    picker_.See(hand.winner);
    if (++totals_.hands == plan_->hands() && !ending_) ending_ = Ending::kAllHands;
    return wager;
  }

 private:
  void Settle(const HandResult& hand, Wager& wager) {
    const auto side = static_cast<size_t>(*wager.side);
    wager.stake = staking_.stake();
    wager.net = wager.stake / plan_->bets()[side].unit() * hand.nets[side];
    ++totals_.bets;
    totals_.staked_on[side] += wager.stake;
    totals_.profit += wager.net;
    totals_.peak = std::max(totals_.peak, totals_.profit);
    totals_.drawdown = std::max(totals_.drawdown, totals_.peak - totals_.profit);
    if (hand.nets[side] != 0) staking_.Settle(hand.nets[side] > 0);
    CheckLimits();
  }

  // A player who reaches the stop-loss was not going to place the next stake, and so is ruined only
  // if left unable to place any.
  void CheckLimits() {
    const Plan::Amounts& amounts = plan_->amounts();
    const Money balance = amounts.bankroll + totals_.profit;
    if (amounts.stop_win && totals_.profit >= *amounts.stop_win) {
      ending_ = Ending::kStopWin;
    } else if (amounts.stop_loss && -totals_.profit >= *amounts.stop_loss) {
      ending_ = balance < amounts.table_minimum ? Ending::kRuin : Ending::kStopLoss;
    } else if (balance < staking_.stake()) {
      ending_ = Ending::kRuin;
    }
  }

  const Plan* plan_;
  SidePicker picker_;
  Staking staking_;
  SessionTotals totals_;
  std::optional<Ending> ending_;
};

}  // namespace oddswright::betting
