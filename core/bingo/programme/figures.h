// What a night's games cost. Exact odds fill these with certain estimates, and leave out what they
// do not know; a simulation fills them all, with the exact values beside its own.

#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/stats/estimate.h"

namespace oddswright::bingo {

using Figure = std::optional<Estimate>;

inline std::optional<double> ValueOf(const Figure& figure) {
  return figure ? std::optional(figure->value) : std::nullopt;
}

struct PrizeFigures {
  Figure chance;  // That it is decided on a call that pays; for a progressive, in its first game.
  Figure rate;    // How many times a game pays its amount, in the long run.

  // These follow from the rate.
  double amount = 0;
  Figure cost;
  Figure games_between_wins;
  Figure size_when_won;

  // Over the games in which it is decided on a call that pays.
  Figure mean_call;
  Figure mean_winners;
  Figure shared;

  std::vector<double> by_call;  // The chance that each call decides it, from 0.
  std::string_view not_exact;   // Why some of these have no exact value.
};

struct PayoutFigures {
  double sales = 0;
  double exact_costs = 0;  // Of the prizes that have them.
  Figure mean;
  Figure mean_with_exact_costs;  // Of a simulation.

  // With each progressive at its first number of calls.
  Figure deviation;
  Figure loss;
};

struct GameFigures {
  int cards = 0;
  PayoutFigures payout;
  std::vector<PrizeFigures> prizes;
};

struct NightFigures {
  PayoutFigures payout;
  std::vector<GameFigures> games;
};

struct BreakEven {
  Figure cards;
  bool never = false;
};

struct Pricing {
  std::vector<NightFigures> turnouts;
  BreakEven break_even;
  std::vector<BreakEven> break_even_by_game;
};

}  // namespace oddswright::bingo
