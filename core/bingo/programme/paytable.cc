#include "core/bingo/programme/paytable.h"

#include <cmath>

namespace oddswright::bingo {
namespace {

// For a rate above 0.
Estimate GamesBetweenWins(const Estimate& rate) {
  if (rate.certain) return CertainEstimate(1 / rate.value);
  Estimate games{.value = 1 / rate.value, .shortfall = rate.shortfall};
  if (rate.exact > 0.0) games.exact = 1 / *rate.exact;
  if (rate.z_score) games.z_score = -*rate.z_score;
  if (rate.low > 0) {
    games.standard_error = rate.standard_error * games.value * games.value;
    games.low = 1 / rate.high;
    games.high = 1 / rate.low;
  }
  return games;
}

}  // namespace

Paytable::Paytable(const Programme& programme, int cards)
    : programme_(&programme), cards_(cards), sales_(NearestDouble(programme.Sales(cards))) {
  for (const Prize& prize : prizes()) {
    exact_amounts_.push_back(programme.Money(prize.amount, cards));
    amounts_.push_back(NearestDouble(exact_amounts_.back()));
    const Amount contribution = prize.progressive ? prize.progressive->contribution : Amount{};
    contributions_.push_back(NearestDouble(programme.Money(contribution, cards)));
    set_aside_ += contributions_.back();
  }
}

double Paytable::Payout(std::span<const double> times) const {
  double payout = set_aside_;
  for (size_t prize = 0; prize < times.size(); ++prize) payout += amounts_[prize] * times[prize];
  return payout;
}

double Paytable::PayoutOn(int call) const {
  Fraction payout = 0;
  for (int prize = 0; prize < std::ssize(prizes()); ++prize) {
    payout += exact_amount(prize) * TimesPaid(prizes()[prize], call, 1);
  }
  return set_aside_ + NearestDouble(payout);
}

Estimate Paytable::Cost(int prize, const Estimate& rate) const {
  return Rescaled(rate, amount(prize), contributions_[prize]);
}

void Paytable::AddCosts(int prize, PrizeFigures& figures) const {
  figures.amount = amount(prize);
  if (figures.rate || amount(prize) == 0)
    figures.cost = Cost(prize, figures.rate.value_or(Estimate{}));
  if (!prizes()[prize].progressive || !figures.rate || figures.rate->value <= 0) return;
  figures.games_between_wins = GamesBetweenWins(*figures.rate);
  figures.size_when_won =
      Rescaled(*figures.games_between_wins, contributions_[prize], amount(prize));
}

Estimate ReturnToPlayer(const Estimate& payout, double sales) {
  if (payout.certain) return CertainEstimate(ReturnToPlayer(payout.value, sales));
  return Rescaled(payout, ReturnToPlayer(1, sales));
}

// One win ends each cycle, whose mean length is the sum of its games' chances of being played.
double RisingJackpotRate(std::span<const double> chances, int rise_every) {
  double games = 0;
  double unwon = 1;
  for (const double chance : chances.first(chances.size() - 1)) {
    const double won = -std::expm1(rise_every * std::log1p(-chance));
    games += unwon * (chance > 0 ? won / chance : rise_every);
    unwon *= 1 - won;
  }
  if (unwon == 0) return 1 / games;
  return chances.back() / (games * chances.back() + unwon);
}

}  // namespace oddswright::bingo
