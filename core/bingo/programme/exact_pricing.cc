#include "core/bingo/programme/exact_pricing.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "base/status_macros.h"
#include "core/bingo/cards/strip.h"
#include "core/bingo/programme/break_even.h"
#include "core/bingo/programme/paytable.h"

namespace oddswright::bingo {
namespace {

// What is known of the payouts that a game or a night can have.
struct PayoutOdds {
  double least = 0;
  double most = 0;
  std::optional<double> variance;
  std::map<double, double> chances;  // Empty if they are not known.
};

double VarianceOf(const std::map<double, double>& chances) {
  if (chances.size() == 1) return 0;
  double mean = 0;
  for (const auto& [payout, chance] : chances) mean += chance * payout;
  double variance = 0;
  for (const auto& [payout, chance] : chances) variance += chance * std::pow(payout - mean, 2);
  return variance;
}

// The payout stays the same between one prize's first or last paid call and the next.
absl::StatusOr<std::map<double, double>> ChancesOfPayouts(ExactPrizes& exact, int game,
                                                          const Paytable& paytable,
                                                          std::vector<double> times,
                                                          std::span<const int> uncertain) {
  const std::vector<Prize>& prizes = paytable.prizes();
  std::set<int> last_calls = {prizes.front().pattern.format().balls()};
  for (const int prize : uncertain) {
    last_calls.insert({prizes[prize].FirstPaidCall() - 1, prizes[prize].LastPaidCall()});
  }
  last_calls.erase(0);
  std::map<double, double> chances;
  int first = 1;
  for (const int last : last_calls) {
    ASSIGN_OR_RETURN(const std::optional<double> chance,
                     exact.Chance({game, uncertain.front(), paytable.cards()}, first, last));
    for (const int prize : uncertain) times[prize] = Paytable::TimesPaid(prizes[prize], last, 1);
    if (*chance > 0) chances[paytable.Payout(times)] += *chance;
    first = last + 1;
  }
  return chances;
}

absl::StatusOr<PayoutOdds> PayoutOddsOf(ExactPrizes& exact, int game, const Paytable& paytable,
                                        std::span<const PrizeFigures> figures) {
  const std::vector<Prize>& prizes = paytable.prizes();
  std::vector<double> least(prizes.size());
  std::vector<double> most(prizes.size());
  std::vector<int> uncertain;
  for (int i = 0; i < std::ssize(prizes); ++i) {
    const std::optional<double> times =
        ValueOf(prizes[i].to_go ? figures[i].rate : figures[i].chance);
    if (paytable.amount(i) == 0 || times == 0.0) continue;
    most[i] = paytable.MostTimesPaid(i);
    if (times == 1.0 && !prizes[i].to_go) {
      least[i] = 1;
    } else {
      uncertain.push_back(i);
    }
  }
  PayoutOdds odds{paytable.Payout(least), paytable.Payout(most)};
  const auto turns_on_the_same_call = [&](int prize) {
    return !prizes[prize].to_go && exact.Obstacle({game, prize, paytable.cards()}).empty() &&
           prizes[prize].pattern_index == prizes[uncertain.front()].pattern_index;
  };
  if (!std::ranges::all_of(uncertain, turns_on_the_same_call)) return odds;
  if (uncertain.empty()) {
    odds.chances[odds.least] = 1;
  } else {
    ASSIGN_OR_RETURN(odds.chances, ChancesOfPayouts(exact, game, paytable, least, uncertain));
  }
  odds.variance = VarianceOf(odds.chances);
  return odds;
}

// Games are independent.
PayoutOdds OddsOfBoth(const PayoutOdds& a, const PayoutOdds& b) {
  constexpr size_t kMostPayouts = 1 << 18;
  PayoutOdds both{a.least + b.least, a.most + b.most};
  if (a.variance && b.variance) both.variance = *a.variance + *b.variance;
  if (a.chances.size() * b.chances.size() > kMostPayouts) return both;
  for (const auto& [first, first_chance] : a.chances) {
    for (const auto& [second, second_chance] : b.chances) {
      both.chances[first + second] += first_chance * second_chance;
    }
  }
  return both;
}

std::optional<double> ChanceOfLoss(const PayoutOdds& odds, double sales) {
  if (IsLoss(odds.least, sales)) return 1;
  if (!IsLoss(odds.most, sales)) return 0;
  if (odds.chances.empty()) return std::nullopt;
  double lost = 0;
  double kept = 0;
  for (const auto& [payout, chance] : odds.chances) (IsLoss(payout, sales) ? lost : kept) += chance;
  return lost / (lost + kept);
}

PayoutFigures PayoutOfGames(std::span<const GameFigures> games, double sales,
                            const PayoutOdds& odds) {
  PayoutFigures payout{.sales = sales};
  bool all_known = true;
  for (const GameFigures& game : games) {
    for (const PrizeFigures& prize : game.prizes) {
      payout.exact_costs += ValueOf(prize.cost).value_or(0);
      all_known = all_known && prize.cost;
    }
  }
  if (all_known) payout.mean = CertainEstimate(payout.exact_costs);
  if (odds.variance) payout.deviation = CertainEstimate(std::sqrt(*odds.variance));
  if (const auto loss = ChanceOfLoss(odds, sales); loss && sales > 0) {
    payout.loss = CertainEstimate(*loss);
  }
  return payout;
}

}  // namespace

absl::StatusOr<NightFigures> PriceTurnout(ExactPrizes& prizes, int turnout, bool money_only) {
  const Night& night = prizes.night();
  NightFigures figures;
  PayoutOdds all_games{.variance = 0, .chances = {{0, 1}}};
  double sales = 0;
  for (int index = 0; index < std::ssize(night.games()); ++index) {
    const Paytable paytable(night.games()[index].programme, night.Cards(index, turnout));
    GameFigures game{paytable.cards()};
    for (int prize = 0; prize < std::ssize(paytable.prizes()); ++prize) {
      ASSIGN_OR_RETURN(game.prizes.emplace_back(),
                       prizes.Figures({index, prize, game.cards}, money_only));
      paytable.AddCosts(prize, game.prizes.back());
    }
    ASSIGN_OR_RETURN(const PayoutOdds odds, PayoutOddsOf(prizes, index, paytable, game.prizes));
    game.payout = PayoutOfGames({&game, 1}, paytable.sales(), odds);
    all_games = OddsOfBoth(all_games, odds);
    sales += paytable.sales();
    figures.games.push_back(std::move(game));
  }
  figures.payout = PayoutOfGames(figures.games, sales, all_games);
  return figures;
}

absl::StatusOr<std::vector<NightFigures>> PriceTurnouts(ExactPrizes& prizes, bool money_only) {
  // Rooms whose last strips are equally short share a table, so they are priced together.
  const Night& night = prizes.night();
  std::vector<int> turnouts(night.turnouts());
  std::iota(turnouts.begin(), turnouts.end(), 0);
  std::ranges::stable_sort(turnouts, {}, [&](int t) { return night.Cards(0, t) % kStripTickets; });
  std::vector<NightFigures> figures(turnouts.size());
  for (const int turnout : turnouts) {
    ASSIGN_OR_RETURN(figures[turnout], PriceTurnout(prizes, turnout, money_only));
  }
  return figures;
}

absl::StatusOr<Pricing> PriceExactly(ExactPrizes& prizes, bool money_only) {
  Pricing pricing;
  ASSIGN_OR_RETURN(pricing.turnouts, PriceTurnouts(prizes, money_only));
  RETURN_IF_ERROR(AddBreakEvens(prizes, pricing));
  return pricing;
}

}  // namespace oddswright::bingo
