#include "core/baccarat/simulation/count_book.h"

#include <algorithm>
#include <cstdlib>
#include <span>
#include <utility>

#include "core/baccarat/simulation/shoe_figures.h"
#include "core/stats/rare_prizes.h"

namespace oddswright::baccarat {
namespace {

// What the largest square of a net result counts as. The hands of any shoe then fit 63 bits.
constexpr int64_t kLargestSquare = int64_t{1} << 53;

double SquareParts(const Bet& bet) {
  const double swing = static_cast<double>(LargestSwing(bet)) / static_cast<double>(bet.unit());
  return static_cast<double>(kLargestSquare) / (swing * swing);
}

// Of `count` results with this mean, whose squares have this sum.
double DeviationOf(double mean, double squares, Int128 count) {
  return std::sqrt(std::max(squares / static_cast<double>(count) - mean * mean, 0.0));
}

}  // namespace

CountBook::CountBook(const CountPlan& plan, TallyLayout& layout)
    : players_(plan.players()),
      triggers_(plan.triggers().size()),
      scale_(EdgeScale::For(plan.bet(), plan.deepest().MostHands())),
      edge_parts_(static_cast<double>(scale_.parts)),
      square_parts_(SquareParts(plan.bet())) {
  const Int128 h = plan.deepest().MostHands();
  const Int128 e = scale_.most;
  const std::array<std::array<Int128, 2>, kSums> bounds = {{{0, h},
                                                            {0, h * h},
                                                            {0, h * h},
                                                            {-e, e},
                                                            {0, e * e},
                                                            {-e * h, e * h},
                                                            {-e * h, e * h},
                                                            {0, e},
                                                            {0, e * e},
                                                            {0, 2 * h * kLargestSquare}}};
  for (const Procedure& cut : plan.cuts()) {
    hands_.push_back(layout.AddHistogram(cut.MostHands() + 1));
    for (size_t player = 0; player < players_; ++player) {
      cells_.push_back(layout.sums());
      for (const auto& [least, most] : bounds) layout.AddSums(1, least, most);
    }
  }
}

void CountBook::AddBets(size_t cut, size_t player, int hands, const PlacedBets& placed,
                        int64_t edges_of_next, Tally& tally) const {
  Int128* const sums = &tally.sums()[First(cut, player)];
  const int64_t b = placed.bets;
  const int64_t e = placed.edges;
  const int64_t lead = e - edges_of_next;
  sums[kB] += b;
  sums[kBB] += b * b;
  sums[kBH] += b * hands;
  sums[kE] += e;
  sums[kEE] += Int128{e} * e;
  sums[kEB] += e * b;
  sums[kEH] += e * hands;
  sums[kSizeOfE] += std::abs(e);
  sums[kLL] += Int128{lead} * lead;
  sums[kSquares] += placed.squares;
}

Estimate CountBook::HandsPerShoe(size_t cut, const Tally& tally) const {
  return HistogramMean(tally[hands_[cut]], {}, {}, "a shoe of {} hands");
}

std::optional<Shortfall> CountBook::FewEdges(size_t cut, size_t player, const Tally& tally) const {
  const std::span<const Int128> sums = tally.sums().subspan(First(cut, player), kSums);
  const std::optional<Shortfall> few = FewGoodShoes({tally.trials(), sums[kSizeOfE], sums[kEE]});
  return few ? few : FewGoodShoes({tally.trials(), sums[kB], sums[kBB]});
}

PlayFigures CountBook::Read(size_t cut, size_t player, const Tally& tally) const {
  const std::span<const Int128> sums = tally.sums().subspan(First(cut, player), kSums);
  const MeanSums hands = SumsOfHistogram(tally[hands_[cut]]);
  const Int128 shoes = hands.trials;
  const std::optional<Shortfall> few_bets = FewGoodShoes({shoes, sums[kB], sums[kBB]});
  const std::optional<Shortfall> few_edges = FewEdges(cut, player, tally);

  const Estimate rate = RatioEstimate({shoes, sums[kB], hands.x, sums[kBB], sums[kBH], hands.xx});
  const Estimate per_hand =
      RatioEstimate({shoes, sums[kE], hands.x, sums[kEE], sums[kEH], hands.xx, scale_.parts});
  PlayFigures figures{
      .bet_rate = Clamped(Unless(few_bets, rate), 0, 1),
      .units_per_shoe = Unless(few_edges, MeanEstimate({shoes, sums[kE], sums[kEE], scale_.parts})),
      .units_per_100_hands = Rescaled(Unless(few_edges, per_hand), 100)};
  if (player + 1 < triggers_) {
    const Int128 lead = sums[kE] - tally.sums()[First(cut, player + 1) + kE];
    figures.lead_over_next =
        Unless(few_edges, MeanEstimate({shoes, lead, sums[kLL], scale_.parts}));
  }
  if (sums[kB] == 0 || hands.x == 0) return figures;

  const Estimate edge =
      RatioEstimate({shoes, sums[kE], sums[kB], sums[kEE], sums[kEB], sums[kBB], scale_.parts});
  const double squares = static_cast<double>(sums[kSquares]) / square_parts_;
  PlayFigures::OfBets& bets = figures.of_bets.emplace(
      PlayFigures::OfBets{.edge = Clamped(Unless(few_edges, edge), -1),
                          .deviation_per_bet = DeviationOf(edge.value, squares, sums[kB]),
                          .deviation_per_hand = DeviationOf(per_hand.value, squares, hands.x)});
  if (bets.deviation_per_hand > 0) {
    const double ratio = per_hand.value / bets.deviation_per_hand;
    bets.desirability_index = 1000 * ratio;
    if (ratio > 0) bets.n0 = 1 / (ratio * ratio);
  }
  return figures;
}

size_t CountBook::BestTrigger(size_t cut, const Tally& tally) const {
  const auto merit = [&](size_t trigger) {
    const Int128 edges = tally.sums()[First(cut, trigger) + kE];
    return std::pair(edges > 0 || !FewEdges(cut, trigger, tally), edges);
  };
  size_t best = 0;
  for (size_t trigger = 1; trigger < triggers_; ++trigger) {
    if (merit(trigger) > merit(best)) best = trigger;
  }
  return best;
}

}  // namespace oddswright::baccarat
