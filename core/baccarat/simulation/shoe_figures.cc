#include "core/baccarat/simulation/shoe_figures.h"

#include <algorithm>
#include <cmath>
#include <string>

#include "base/text.h"
#include "core/math/fraction.h"
#include "fmt/core.h"

namespace oddswright::baccarat {
namespace {

std::string NameOfLine(const Bet& bet, int line) {
  if (line == bet.no_line()) return "a loss on " + Quoted(bet.name());
  if (bet.lines().size() == 1 && bet.Net(line) > 0) return "a win on " + Quoted(bet.name());
  const std::string& name = bet.lines()[line].name;
  return fmt::format("line {} of {}",
                     name.empty() ? std::to_string(line + 1 - bet.first_line()) : Quoted(name),
                     Quoted(bet.name()));
}

Estimate FirstHand(const MeanSums& sums, const BetSheet& fresh_shoe,
                   std::span<const Payoff> payoffs) {
  const double exact = NearestDouble(fresh_shoe.ExpectedValue());
  const bool is_chance = std::ranges::all_of(payoffs, [](const Payoff& payoff) {
    return payoff.chance == 0 || payoff.amount == 0 || payoff.amount == 1;
  });
  if (is_chance) return ProportionEstimate(sums.x / sums.scale, sums.trials, exact);

  // The exact spread makes the better test, but one lucky long shot is many of those errors.
  Estimate mean = MeanEstimate(sums, exact);
  if (const double spread = fresh_shoe.StandardDeviation(); spread > 0 && sums.trials > 0) {
    const double z = (mean.value - exact) * std::sqrt(static_cast<double>(sums.trials)) / spread;
    if (std::abs(z) <= kSuspiciousZ || std::abs(mean.z_score.value_or(0)) > std::abs(z)) {
      mean.z_score = z;
    }
  }
  return AllowForPayoffs(mean, Exposure::OncePerTrial(sums.trials), payoffs);
}

}  // namespace

std::optional<Shortfall> FewGoodShoes(const MeanSums& weights) {
  constexpr double kEnoughShoes = 40;
  if (weights.trials < 2) return std::nullopt;
  const auto trials = static_cast<double>(weights.trials);
  const auto sum = static_cast<double>(weights.x);
  const double shoes = weights.xx > 0 ? sum * sum / static_cast<double>(weights.xx) : 0;
  if (shoes >= std::min(kEnoughShoes, trials / 2)) return std::nullopt;
  Shortfall shortfall{.prize = "a shoe that is worth betting on",
                      .trials_needed = std::ceil(trials * kEnoughShoes / std::max(shoes, 1.0))};
  if (shoes == 0) shortfall.hits = 0;
  return shortfall;
}

std::vector<Payoff> PayoffsOf(const Bet& bet, const BetSheet& sheet) {
  std::vector<Payoff> payoffs;
  for (int line = 0; line <= bet.no_line(); ++line) {
    payoffs.push_back(
        {NameOfLine(bet, line),
         static_cast<double>(bet.Net(line)) / static_cast<double>(bet.unit()),
         static_cast<double>(sheet.line_ways()[line]) / static_cast<double>(sheet.deals())});
  }
  return payoffs;
}

std::vector<RarePrize> WinsAmong(std::span<const Payoff> payoffs, double stake) {
  std::vector<RarePrize> wins;
  for (const Payoff& payoff : payoffs) {
    if (payoff.amount <= 0) continue;
    wins.push_back({.name = payoff.name, .amount = stake * payoff.amount, .chance = payoff.chance});
  }
  return wins;
}

FlatFigures ReadFigures(const ShoeExperiment::FlatSlots& slots, const Bet& bet,
                        const BetSheet& fresh_shoe, const Tally& tally) {
  const std::vector<Payoff> payoffs = PayoffsOf(bet, fresh_shoe);
  const RatioSums sums = slots.net_by_hands.Ratio(tally);
  const auto hands = static_cast<double>(sums.y);
  MeanSums first = slots.first_hand_net.X(tally);
  if (bet.terms().offered) first.trials = slots.first_hand_net.Y(tally).x;
  FlatFigures figures{
      .whole_shoes = AllowForPayoffs(RatioEstimate(sums),
                                     {static_cast<double>(sums.trials), hands, hands}, payoffs),
      .first_hand = FirstHand(first, fresh_shoe, payoffs)};
  if (!figures.whole_shoes.shortfall) {
    figures.cut_card_effect =
        Rescaled(figures.whole_shoes, 1, -NearestDouble(fresh_shoe.ExpectedValue()));
  }
  return figures;
}

StrategyFigures ReadFigures(const ShoeExperiment::StrategySlots& slots, const Bet& bet,
                            const BetSheet& fresh_shoe, const Tally& tally) {
  const RatioSums placed = slots.bets_by_hands.Ratio(tally);
  const auto shoes = static_cast<double>(placed.trials);
  const auto bets = static_cast<double>(placed.x);
  const std::optional<Shortfall> few_bets = FewGoodShoes(slots.bets_by_hands.X(tally));

  // A fresh shoe's chances are only roughly those of the hands that a strategy picks.
  const std::vector<RarePrize> wins = WinsAmong(PayoffsOf(bet, fresh_shoe), 1);
  const auto won = [&](const Estimate& estimate, double divisor) {
    return WithholdForPrizes(Unless(few_bets, estimate), {shoes, bets, divisor}, wins);
  };
  StrategyFigures figures{
      .bet_rate = Clamped(Unless(few_bets, RatioEstimate(placed)), 0, 1),
      .units_per_shoe = won(MeanEstimate(slots.net_by_hands.X(tally)), shoes),
      .units_per_100_hands = Rescaled(
          won(RatioEstimate(slots.net_by_hands.Ratio(tally)), static_cast<double>(placed.y)), 100)};
  if (bets > 0) {
    figures.edge = Clamped(won(RatioEstimate(slots.net_by_bets.Ratio(tally)), bets), -1);
  }
  if (slots.edges_by_bets) {
    const MeanSums edges = slots.edges_by_bets->X(tally);
    const std::optional<Shortfall> few_edges = FewGoodShoes(edges);
    figures.expected_units_per_shoe = Clamped(Unless(few_edges, MeanEstimate(edges)), 0);
    if (bets > 0) {
      figures.expected_edge =
          Clamped(Unless(few_edges, RatioEstimate(slots.edges_by_bets->Ratio(tally))), 0);
    }
  }
  return figures;
}

}  // namespace oddswright::baccarat
