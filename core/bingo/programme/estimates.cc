#include "core/bingo/programme/estimates.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "base/status_macros.h"
#include "base/text.h"
#include "core/bingo/programme/break_even.h"
#include "core/bingo/programme/estimate_arithmetic.h"
#include "core/bingo/programme/exact_pricing.h"

namespace oddswright::bingo {
namespace {

// A mean over the plays of some kind, which needs a fair number of them.
Estimate NeedingHits(const Estimate& estimate, Int128 hits, std::string what, Int128 trials) {
  constexpr double kFewestHits = 30;
  const auto seen = static_cast<double>(hits);
  if (seen >= kFewestHits) return estimate;
  const double needed = static_cast<double>(trials) * kFewestHits / std::max(seen, 1.0);
  return WithShortfall(estimate, {.prize = std::move(what), .hits = seen, .trials_needed = needed});
}

// Reads one game's book.
class GameEstimator {
 public:
  GameEstimator(const GameBook& book, const Tally& tally, const GameFigures& exact,
                std::string of_game)
      : book_(book), tally_(tally), exact_(exact), of_game_(std::move(of_game)) {}

  GameFigures Figures() const {
    GameFigures game{paytable().cards(), exact_.payout};
    for (int prize = 0; prize < std::ssize(paytable().prizes()); ++prize) {
      game.prizes.push_back(OfPrize(prize));
    }
    game.payout.mean = Mean(game.prizes, /*exact_costs=*/false);
    game.payout.mean_with_exact_costs = Mean(game.prizes, /*exact_costs=*/true);
    game.payout.deviation = Deviation(Variance(), ValueOf(exact_.payout.deviation));
    if (paytable().sales() > 0) {
      game.payout.loss = ShareOfPlays(book_.losses().OfPlays(tally_), ValueOf(exact_.payout.loss));
    }
    return game;
  }

  Estimate Variance() const {
    if (ValueOf(exact_.payout.deviation) == 0.0) return CertainEstimate(0);
    std::vector<Stake> stakes;
    stakes.reserve(paytable().prizes().size());
    for (int prize = 0; prize < std::ssize(paytable().prizes()); ++prize) {
      stakes.push_back(StakeOf(prize));
    }
    return PayoutVariance(stakes, sums_);
  }

 private:
  const Paytable& paytable() const { return book_.paytable(); }

  std::string NameOf(int prize) const {
    return "the prize " + Quoted(paytable().prizes()[prize].name) + of_game_;
  }

  // A progressive's is at its first number of calls, as the plays have it.
  Stake StakeOf(int prize) const {
    const bool to_go = paytable().prizes()[prize].to_go.has_value();
    const PrizeFigures& exact = exact_.prizes[prize];
    return {NameOf(prize), paytable().exact_amount(prize),
            ValueOf(to_go ? exact.rate : exact.chance), to_go};
  }

  // The book has the sums for each prize but a rising one, whose cost is added afterwards.
  Estimate Mean(std::span<const PrizeFigures> prizes, bool exact_costs) const {
    std::vector<Stake> stakes;
    std::vector<Estimate> apart;
    double settled = 0;
    bool sampled = false;
    for (int prize = 0; prize < std::ssize(prizes); ++prize) {
      Stake& stake = stakes.emplace_back(StakeOf(prize));
      const Figure& exact_cost = exact_.prizes[prize].cost;
      if (prizes[prize].cost->certain || (exact_costs && exact_cost)) {
        settled += exact_cost.value_or(*prizes[prize].cost).value;
      } else if (paytable().prizes()[prize].Rises()) {
        apart.push_back(*prizes[prize].cost);
      } else {
        settled += paytable().Cost(prize, 0.0);
        sampled = true;
        continue;
      }
      stake = {.amount = 0, .exact_rate = 0};
    }
    Estimate mean = sampled ? Clamped(MeanPayout(stakes, sums_), 0) : CertainEstimate(0);
    for (const Estimate& cost : apart) mean = Sum(mean, cost, Errors::kLinked);
    return Rescaled(mean, 1, settled);
  }

  // The rate rises with each of its chances, so their intervals bound it.
  Estimate RisingRate(int index) const {
    const Prize& prize = paytable().prizes()[index];
    std::vector<Estimate> chances;
    for (int calls = prize.LastPaidCall(); calls <= prize.pattern.format().balls(); ++calls) {
      chances.push_back(ShareOfPlays(book_.PaidWithin(index, calls, tally_), {}));
    }
    const auto rate_at = [&](double Estimate::* end) {
      std::vector<double> ends;
      ends.reserve(chances.size());
      for (const Estimate& chance : chances) ends.push_back(chance.*end);
      return RisingJackpotRate(ends, *prize.progressive->rise_every);
    };
    const double rate = rate_at(&Estimate::value);
    const std::optional<double> exact = ValueOf(exact_.prizes[index].rate);
    for (const Estimate& chance : chances) {
      if (chance.shortfall)
        return WithShortfall({.value = rate, .exact = exact}, *chance.shortfall);
    }
    return Between(rate_at(&Estimate::low), rate, rate_at(&Estimate::high), exact);
  }

  Estimate RateOfWaitingCards(int prize) const {
    const std::optional<double> exact = ValueOf(exact_.prizes[prize].rate);
    if (exact == 0.0) return CertainEstimate(0);
    const Estimate rate = RatioEstimate(book_.OfPlays(prize, GameBook::kWinners, tally_), exact);
    return Clamped(NeedingHits(rate, sums_.hits[prize], NameOf(prize), sums_.trials), 0);
  }

  // Among a few cards, most ties are in the odd room that has two much alike.
  int RoomsToShowTies() const {
    constexpr int kFewCards = 30;
    return (paytable().cards() < kFewCards ? 3 : 1) * kFewestRooms;
  }

  void AddWins(int prize, PrizeFigures& figures) const {
    const PrizeFigures& exact = exact_.prizes[prize];
    const RatioSums shared = book_.OfPaidPlays(prize, GameBook::kShared, tally_);
    if (shared.y == 0) return;
    const auto mean_of = [&](GameBook::Measure measure, const Figure& known) {
      const Estimate mean =
          RatioEstimate(book_.OfPaidPlays(prize, measure, tally_), ValueOf(known));
      return NeedingHits(mean, shared.y, NameOf(prize), sums_.trials);
    };
    figures.mean_call = mean_of(GameBook::kCall, exact.mean_call);
    figures.mean_winners = mean_of(GameBook::kWinners, exact.mean_winners);
    if (paytable().prizes()[prize].to_go) {
      if (figures.rate->certain) figures.mean_winners = figures.rate;
      if (const std::optional<Shortfall>& shortfall = figures.rate->shortfall) {
        figures.mean_winners = WithShortfall(*figures.mean_winners, *shortfall);
      }
      return;
    }
    figures.shared = ShareOfPlays(shared, ValueOf(exact.shared));
    if (figures.shared->certain && shared.x == 0) {
      figures.mean_winners = CertainEstimate(figures.mean_winners->value);
    } else if (const int rooms = RoomsToShowTies(); sums_.trials < rooms) {
      figures.mean_winners =
          WithShortfall(*figures.mean_winners, {.trials_needed = static_cast<double>(rooms)});
    } else if (!figures.mean_winners->shortfall) {
      figures.mean_winners = NeedingHits(*figures.mean_winners, shared.x,
                                         "a shared win of " + NameOf(prize), sums_.trials);
    }
  }

  PrizeFigures OfPrize(int index) const {
    const Prize& prize = paytable().prizes()[index];
    const PrizeFigures& exact = exact_.prizes[index];
    PrizeFigures figures{.not_exact = exact.not_exact};
    figures.chance =
        ShareOfPlays(book_.OfPlays(index, GameBook::kPaidPlays, tally_), ValueOf(exact.chance));
    figures.rate = prize.to_go     ? RateOfWaitingCards(index)
                   : prize.Rises() ? RisingRate(index)
                                   : figures.chance;
    paytable().AddCosts(index, figures);
    AddWins(index, figures);
    for (const Int128 plays : book_.DecidingCalls(index, tally_)) {
      const bool counts = !figures.by_call.empty() && plays > 0;
      figures.by_call.push_back(
          counts ? static_cast<double>(plays) / static_cast<double>(sums_.games()) : 0);
    }
    return figures;
  }

  const GameBook& book_;
  const Tally& tally_;
  const GameFigures& exact_;
  std::string of_game_;
  PayoutSums sums_ = book_.Payouts(tally_);
};

}  // namespace

NightFigures EstimateTurnout(const NightExperiment& experiment, int turnout, const Tally& tally,
                             const NightFigures& exact) {
  NightFigures night{exact.payout};
  Estimate mean = CertainEstimate(0);
  Estimate with_exact_costs = mean;
  Estimate variance = mean;
  for (int game = 0; game < std::ssize(exact.games); ++game) {
    const GameEstimator estimator(
        experiment.book(game, turnout), tally, exact.games[game],
        exact.games.size() > 1 ? " of game " + std::to_string(game + 1) : "");
    const PayoutFigures& payout = night.games.emplace_back(estimator.Figures()).payout;
    mean = Sum(mean, *payout.mean, Errors::kIndependent);
    with_exact_costs = Sum(with_exact_costs, *payout.mean_with_exact_costs, Errors::kIndependent);
    variance = Sum(variance, estimator.Variance(), Errors::kIndependent);
  }
  night.payout.mean = mean;
  night.payout.mean_with_exact_costs = with_exact_costs;
  night.payout.deviation = Deviation(variance, ValueOf(exact.payout.deviation));
  if (exact.payout.sales > 0) {
    night.payout.loss =
        ShareOfPlays(experiment.night_losses(turnout).OfPlays(tally), ValueOf(exact.payout.loss));
  }
  return night;
}

absl::StatusOr<Pricing> EstimatePricing(const NightExperiment& experiment, const Tally& tally,
                                        ExactPrizes& exact) {
  Pricing pricing;
  ASSIGN_OR_RETURN(pricing.turnouts, PriceTurnouts(exact, /*money_only=*/false));
  for (int turnout = 0; turnout < std::ssize(pricing.turnouts); ++turnout) {
    pricing.turnouts[turnout] =
        EstimateTurnout(experiment, turnout, tally, pricing.turnouts[turnout]);
  }
  RETURN_IF_ERROR(AddBreakEvens(exact, pricing));
  return pricing;
}

}  // namespace oddswright::bingo
