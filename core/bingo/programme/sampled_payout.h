// The mean and the spread of a payout, from sums of how many times each prize was paid. Amounts
// come in only here, so the sums are whole numbers whatever the money.

#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/math/fraction.h"
#include "core/math/int128.h"
#include "core/stats/estimate.h"

namespace oddswright::bingo {

// Where the product of prizes i and j, with j <= i, stands in a list of products.
constexpr size_t ProductIndex(size_t i, size_t j) { return i * (i + 1) / 2 + j; }

// Trials are independent, and the games of one need not be.
struct PayoutSums {
  Int128 trials = 0;
  int trial_games = 1;
  std::vector<Int128> hits;            // Of each prize: the games that paid it.
  std::vector<Int128> times;           // How many times its amount was paid.
  std::vector<Int128> trial_products;  // Of two prizes' times in a trial.

  // For the spread alone: of two prizes' times in a game, and the powers of one's.
  std::vector<Int128> game_products;
  std::vector<Int128> cubes;
  std::vector<Int128> fourth_powers;

  Int128 games() const { return trials * trial_games; }
};

// What the rules tell of a prize.
struct Stake {
  std::string name;  // For a shortfall.
  Fraction amount;
  std::optional<double> exact_rate;
  bool for_each_card = false;  // A game may pay it many times.
};

// Its interval allows for rare prizes.
Estimate MeanPayout(std::span<const Stake> stakes, const PayoutSums& sums);

// Of one game's payout. Its interval errs on the wide side, and is unknown while a prize is rare.
Estimate PayoutVariance(std::span<const Stake> stakes, const PayoutSums& sums);

}  // namespace oddswright::bingo
