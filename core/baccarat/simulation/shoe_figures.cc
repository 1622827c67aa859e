#include "core/baccarat/simulation/shoe_figures.h"

#include <cmath>

#include "core/math/fraction.h"

namespace oddswright::baccarat {
namespace {

std::optional<Estimate> PerBet(const RatioSums& sums) {
  if (sums.y == 0) return std::nullopt;
  return RatioEstimate(sums);
}

}  // namespace

FlatFigures ReadFigures(const ShoeExperiment::FlatSlots& slots, const BetSheet& fresh_shoe,
                        const Tally& tally) {
  const double exact = NearestDouble(fresh_shoe.ExpectedValue());
  const Estimate whole_shoes = RatioEstimate(slots.net_by_hands.Ratio(tally));
  Estimate first_hand = MeanEstimate(slots.first_hand_net.X(tally), exact);

  // A sample with few of a long shot's wins misjudges its own spread, so test with the exact one.
  if (const double spread = fresh_shoe.StandardDeviation(); spread > 0 && tally.trials() > 0) {
    first_hand.z_score =
        (first_hand.value - exact) * std::sqrt(static_cast<double>(tally.trials())) / spread;
  }
  return {whole_shoes, first_hand, Rescaled(whole_shoes, 1, -exact)};
}

StrategyFigures ReadFigures(const ShoeExperiment::StrategySlots& slots, const Tally& tally) {
  StrategyFigures figures{
      .bet_rate = RatioEstimate(slots.bets_by_hands.Ratio(tally)),
      .edge = PerBet(slots.net_by_bets.Ratio(tally)),
      .units_per_shoe = MeanEstimate(slots.net_by_hands.X(tally)),
      .units_per_100_hands = Rescaled(RatioEstimate(slots.net_by_hands.Ratio(tally)), 100)};
  if (slots.edges_by_bets) {
    figures.expected_edge = PerBet(slots.edges_by_bets->Ratio(tally));
    figures.expected_units_per_shoe = MeanEstimate(slots.edges_by_bets->X(tally));
  }
  return figures;
}

}  // namespace oddswright::baccarat
