// A programme's money. All that is paid, expected or returned is reckoned here, whether the chances
// behind it are exact or simulated.
//
// A progressive's contribution is set aside in every game, and its starting amount is paid when it
// is won. In the long run that is all that its winners get.

#pragma once

#include <span>
#include <vector>

#include "core/bingo/programme/figures.h"
#include "core/bingo/programme/programme.h"
#include "core/math/fraction.h"
#include "core/stats/estimate.h"

namespace oddswright::bingo {

// For a room of a certain size. The programme must outlive it.
class Paytable {
 public:
  Paytable(const Programme& programme, int cards);

  const std::vector<Prize>& prizes() const { return programme_->prizes(); }
  int cards() const { return cards_; }
  double sales() const { return sales_; }

  const Fraction& exact_amount(int prize) const { return exact_amounts_[prize]; }
  double amount(int prize) const { return amounts_[prize]; }

  // How many times a prize's amount is paid, if this call decides it; 0 is none.
  static int TimesPaid(const Prize& prize, int call, int winners) {
    return !prize.IsPaidOn(call) ? 0 : prize.to_go ? winners : 1;
  }
  int MostTimesPaid(int prize) const { return prizes()[prize].to_go ? cards_ - 1 : 1; }

  // What a game pays, or pays on average, given how many times it pays each prize.
  double Payout(std::span<const double> times) const;

  // The same if this call decides every prize, and none is for cards to go.
  double PayoutOn(int call) const;

  // What a prize costs a game that pays it at this rate.
  double Cost(int prize, double rate) const { return contributions_[prize] + amount(prize) * rate; }
  Estimate Cost(int prize, const Estimate& rate) const;

  // Fills in what follows from the prize's rate.
  void AddCosts(int prize, PrizeFigures& figures) const;

 private:
  const Programme* programme_;
  int cards_;
  double sales_;
  double set_aside_ = 0;
  std::vector<Fraction> exact_amounts_;
  std::vector<double> amounts_;
  std::vector<double> contributions_;
};

// What is left of the sales. Rounding does not make a loss of a payout that equals them.
inline double Profit(double payout, double sales) { return sales * (1 + 1e-13) - payout; }
inline bool IsLoss(double payout, double sales) { return Profit(payout, sales) < 0; }

// For sales above 0.
inline double ReturnToPlayer(double payout, double sales) { return payout / sales; }
Estimate ReturnToPlayer(const Estimate& payout, double sales);

// The share of games in which a progressive is won, in the long run. It has chances[0] in each of
// its first `rise_every` games, then chances[1], and so on, and keeps the last.
double RisingJackpotRate(std::span<const double> chances, int rise_every);

}  // namespace oddswright::bingo
