#include "core/bingo/programme/break_even.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numeric>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "base/status_macros.h"
#include "core/bingo/cards/strip.h"
#include "core/bingo/programme/paytable.h"

namespace oddswright::bingo {
namespace {

// A figure with costs at their least, at their likeliest and at their most.
enum Costs { kLeastCosts, kLikelyCosts, kMostCosts };
using ByCosts = std::array<double, 3>;

class BreakEvenSearch {
 public:
  BreakEvenSearch(ExactPrizes& prizes, std::span<const NightFigures> turnouts,
                  std::span<const int> games)
      : exact_(prizes), turnouts_(turnouts), games_(games) {
    const auto in_strips = [&](int game) { return prizes.night().InStrips(game); };
    step_ = std::ranges::any_of(games, in_strips) ? kStripTickets : 1;
  }

  absl::StatusOr<BreakEven> Find() {
    ASSIGN_OR_RETURN(const std::optional<int> least, Crossing(kLeastCosts));
    if (!least) return BreakEven{.never = true};
    ASSIGN_OR_RETURN(const std::optional<int> most, Crossing(kMostCosts));
    ASSIGN_OR_RETURN(const ByCosts profit, RoughProfit(*least));
    if (most == least && profit[kLeastCosts] == profit[kMostCosts]) {
      ASSIGN_OR_RETURN(const int cards, Polished(*least));
      return BreakEven{CertainEstimate(cards)};
    }
    ASSIGN_OR_RETURN(const std::optional<int> likely, Crossing(kLikelyCosts));
    if (!likely || !uses_simulation_) return BreakEven{};
    Estimate cards{.value = static_cast<double>(*likely)};
    cards.low = std::min(*least, *likely);
    if (most) cards.high = std::max(*most, *likely);
    return BreakEven{cards};
  }

 private:
  // A prize that is paid only late grows rarer with the room. One that waits for other cards to win
  // can grow faster than it.
  ByCosts CarriedRate(const PrizeInRoom& asked, const Paytable& paytable) {
    const Prize& prize = paytable.prizes()[asked.prize];
    const bool rises = prize.FirstPaidCall() == 1;
    const bool rises_slowly =
        rises && prize.place == 1 && (prize.IsPaidOnAnyCall() || exact_.OpensInTime(asked));
    const double ceiling = paytable.MostTimesPaid(asked.prize);
    std::array<double, 2> floors = {0, 0};  // From the estimates' intervals, and from their values.
    std::array<double, 2> ceilings = {ceiling, ceiling};
    double nearest = ceiling;
    double least_distance = kUnknownError;
    for (const NightFigures& turnout : turnouts_) {
      const GameFigures& game = turnout.games[asked.game];
      const Figure& rate = game.prizes[asked.prize].rate;
      if (!rate || rate->certain) continue;
      uses_simulation_ = true;
      const double growth = static_cast<double>(asked.cards) / game.cards;
      if (const double distance = std::abs(std::log(growth)); distance < least_distance) {
        least_distance = distance;
        nearest = rate->value;
      }
      if (growth == 1 || (growth > 1 ? rises : rises_slowly)) {
        floors[0] = std::max(floors[0], rate->low * std::min(growth, 1.0));
        floors[1] = std::max(floors[1], rate->value * std::min(growth, 1.0));
      }
      if (growth == 1 || (growth < 1 ? rises : rises_slowly)) {
        ceilings[0] = std::min(ceilings[0], rate->high * std::max(growth, 1.0));
        ceilings[1] = std::min(ceilings[1], rate->value * std::max(growth, 1.0));
      }
    }
    return {floors[0], rises_slowly ? std::sqrt(floors[1] * ceilings[1]) : nearest, ceilings[0]};
  }

  absl::StatusOr<ByCosts> ProfitWith(int cards) {
    if (const auto known = profits_.find(cards); known != profits_.end()) return known->second;
    double sales = 0;
    ByCosts profit{};
    for (const int game : games_) {
      const Paytable paytable(exact_.night().games()[game].programme, cards);
      sales += paytable.sales();
      for (int prize = 0; prize < std::ssize(paytable.prizes()); ++prize) {
        const PrizeInRoom asked{game, prize, cards};
        ASSIGN_OR_RETURN(const std::optional<double> exact,
                         paytable.amount(prize) == 0 ? std::optional(0.0) : exact_.Rate(asked));
        const ByCosts rate = exact ? ByCosts{*exact, *exact, *exact} : CarriedRate(asked, paytable);
        for (size_t i = 0; i < rate.size(); ++i) profit[i] += paytable.Cost(prize, rate[i]);
      }
    }
    for (double& payout : profit) payout = Profit(payout, sales);
    return profits_[cards] = profit;
  }

  // A short strip needs a table of its own, so the search draws a line between whole ones.
  absl::StatusOr<ByCosts> RoughProfit(int cards) {
    const int over = cards % step_;
    if (over == 0 || cards < step_) return ProfitWith(cards);
    ASSIGN_OR_RETURN(ByCosts profit, ProfitWith(cards - over));
    ASSIGN_OR_RETURN(const ByCosts next, ProfitWith(cards - over + step_));
    for (size_t i = 0; i < profit.size(); ++i) profit[i] += (next[i] - profit[i]) * over / step_;
    return profit;
  }

  // A size that makes a profit where the one before makes a loss, or 1. Empty if none is found.
  absl::StatusOr<std::optional<int>> Crossing(Costs costs) {
    struct Side {
      int cards = 0;  // 0 until one is found.
      double profit = 0;
    };
    Side losing;
    Side paying;
    int cards = exact_.night().Cards(games_.front(), 0);
    for (int round = 1;; ++round) {
      ASSIGN_OR_RETURN(const ByCosts profit, RoughProfit(cards));
      (profit[costs] < 0 ? losing : paying) = {cards, profit[costs]};
      if (paying.cards == losing.cards + 1) return std::optional(paying.cards);
      if (losing.cards >= kLargestBreakEven) return std::optional<int>();
      if (paying.cards == 0) {
        cards = std::min(2 * cards, kLargestBreakEven);
      } else if (losing.cards == 0) {
        cards /= 2;
      } else {
        // Profit is nearly a straight line. Halving now and then serves where it is not.
        const double part = round % 3 == 0 ? 0.5 : losing.profit / (losing.profit - paying.profit);
        const int gap = paying.cards - losing.cards;
        cards = losing.cards + std::clamp(static_cast<int>(std::ceil(part * gap)), 1, gap - 1);
      }
    }
  }

  absl::StatusOr<int> Polished(int cards) {
    for (int tries = 0; tries < step_ && cards > 1; ++tries) {
      ASSIGN_OR_RETURN(const ByCosts here, ProfitWith(cards));
      ASSIGN_OR_RETURN(const ByCosts fewer, ProfitWith(cards - 1));
      if (here[kLeastCosts] >= 0 && fewer[kLeastCosts] < 0) break;
      cards += here[kLeastCosts] < 0 ? 1 : -1;
    }
    return cards;
  }

  ExactPrizes& exact_;
  std::span<const NightFigures> turnouts_;
  std::span<const int> games_;
  int step_;
  bool uses_simulation_ = false;
  std::map<int, ByCosts> profits_;
};

}  // namespace

absl::Status AddBreakEvens(ExactPrizes& prizes, Pricing& pricing) {
  const NightFigures& night = pricing.turnouts.front();
  std::vector<int> games(night.games.size());
  std::iota(games.begin(), games.end(), 0);
  const auto find = [&](const PayoutFigures& payout,
                        std::span<const int> of) -> absl::StatusOr<BreakEven> {
    if (payout.sales == 0 || !payout.mean) return BreakEven{};
    return BreakEvenSearch(prizes, pricing.turnouts, of).Find();
  };
  pricing.break_even_by_game.resize(games.size());
  for (const int& game : games) {
    ASSIGN_OR_RETURN(pricing.break_even_by_game[game], find(night.games[game].payout, {&game, 1}));
  }
  ASSIGN_OR_RETURN(pricing.break_even, games.size() == 1 ? pricing.break_even_by_game.front()
                                                         : find(night.payout, games));
  return absl::OkStatus();
}

}  // namespace oddswright::bingo
