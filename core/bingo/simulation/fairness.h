// How much the cards of a set differ. Their simulated figures would differ even if the cards were
// equal, so the variance that is seen is split into sampling noise and a real part.

#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/bingo/simulation/scorebook.h"
#include "core/stats/estimate.h"

namespace oddswright::bingo {

// One figure across the cards. Variances divide by the number of cards.
struct Spread {
  double mean = 0;
  double lowest = 0;
  double highest = 0;
  int lowest_card = 0;
  int highest_card = 0;

  double observed_variance = 0;
  double noise_variance = 0;  // What the games played would leave among equal cards.
  Estimate real_variance;     // Their difference: unbiased, and so at times below zero.
  Estimate real_deviation;    // Its square root, cut off at zero.

  // The chance that equal cards would differ as much. It takes the cards' errors as independent,
  // which is close unless many cards are nearly alike. Empty if the games are too few.
  std::optional<double> p_value;
};

enum class FairnessVerdict { kTooFewGames, kNoDifferenceFound, kUnequal };

struct Fairness {
  static constexpr double kSignificance = 0.001;
  static constexpr int kLeastWinsPerCard = 20;  // On average, for a test.

  Spread win_rate;
  Spread prize_share;
  std::optional<Spread> mean_winning_call;  // Among cards with two wins, if two cards have them.
  FairnessVerdict verdict = FairnessVerdict::kTooFewGames;  // On the prize shares.
};

// From the standings of two cards or more, and the histogram of the number of winners.
Fairness JudgeFairness(std::span<const Standing> cards, std::span<const Int128> winner_counts);

}  // namespace oddswright::bingo
