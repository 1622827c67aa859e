#include "core/tray/figures.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/stats/rare_prizes.h"

namespace oddswright::tray {
namespace {

constexpr PerEvent<const char*> kEventNames = {"a wish piece", "a hidden piece", "the family",
                                               "a line",       "a pair",         "a cleared tray"};

// Each bag opened is an occasion for an event.
Exposure ExposureOf(const GameExperiment& games, const Tally& tally) {
  const auto trials = static_cast<double>(tally.trials());
  const auto bags = static_cast<double>(SumsOfHistogram(tally[games.slots().by_bags]).x);
  return {.trials = trials, .occasions = bags, .divisor = trials};
}

bool AnyCutShort(const GameExperiment& games, const Tally& tally) {
  return tally[games.slots().cut_short][0] > 0;
}

}  // namespace

Figures::Figures(const GameExperiment& games, const std::optional<Growth>& growth,
                 std::optional<Odds> exact)
    : games_(games),
      bags_per_award_(growth ? 1 / (1 - growth->earned_per_bag()) : 1),
      exact_(std::move(exact)) {
  if (!exact_) return;
  exact_mean_ = NearestDouble(exact_->received.Mean());
  for (int bags = 0; bags < exact_->received.size(); ++bags) {
    exact_chances_.push_back(NearestDouble(exact_->received.Chance(bags)));
  }
}

Estimate Figures::MeanBags(const Tally& tally) const {
  const Rules& rules = games_.dealer().rules();
  Estimate mean = HistogramMean(tally[games_.slots().by_bags], exact_chances_, exact_mean_,
                                "a game of {} bags");
  if (AnyCutShort(games_, tally)) return {.value = mean.value, .exact = mean.exact};
  if (exact_) return mean;
  std::vector<RarePrize> prizes;
  for (const Event event : rules.PossibleEvents()) {
    prizes.push_back({.name = kEventNames[event],
                      .amount = rules.award(event) * bags_per_award_,
                      .hits = static_cast<double>(tally[games_.slots().events][event])});
  }
  return Clamped(WithholdForPrizes(mean, ExposureOf(games_, tally), prizes), rules.bags());
}

Estimate Figures::MeanCount(Event event, const Tally& tally) const {
  const Int128 hits = tally[games_.slots().events][event];
  const Estimate mean = MeanEstimate(
      {.trials = tally.trials(), .x = hits, .xx = tally[games_.slots().squares][event]},
      exact_ ? std::optional(exact_->events[event]) : std::nullopt);
  if (AnyCutShort(games_, tally)) return {.value = mean.value, .exact = mean.exact};
  // A rare prize that leaves the bags in doubt brings events of every kind with it.
  if (const Estimate bags = MeanBags(tally); bags.shortfall) {
    return WithShortfall(mean, *bags.shortfall);
  }
  const RarePrize prize{.name = kEventNames[event], .amount = 1, .hits = static_cast<double>(hits)};
  return Clamped(AllowForPrizes(mean, ExposureOf(games_, tally), {&prize, 1}), 0);
}

Estimate Figures::AtLeast(int bags, const Tally& tally) const {
  if (bags <= games_.dealer().rules().bags()) return CertainEstimate(1);
  const std::span<const Int128> counts = tally[games_.slots().by_bags];
  const std::span<const Int128> tail = counts.subspan(std::min<size_t>(bags, counts.size()));
  // Beyond the games that the exact odds cover, a chance is small but need not be zero.
  const bool known = exact_ && bags < exact_->received.size();
  const Estimate chance = ProportionEstimate(
      std::accumulate(tail.begin(), tail.end(), Int128{0}), tally.trials(),
      known ? std::optional(NearestDouble(exact_->received.AtLeast(bags))) : std::nullopt);
  const bool unseen = AnyCutShort(games_, tally) && bags > games_.dealer().longest();
  return unseen ? Estimate{.value = chance.value} : chance;
}

}  // namespace oddswright::tray
