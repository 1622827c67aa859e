#include "core/roadmap/flat_return.h"

#include <array>
#include <cmath>

#include "core/baccarat/presets.h"

namespace oddswright::roadmap {

void FlatReturn::Stake(baccarat::Winner bet, const OutcomeCounts& hands,
                       const OutcomeChances& fair) {
  struct Ending {
    baccarat::Outcome example;  // A main bet asks only who won.
    int64_t count;
    double chance;
  };
  const std::array<Ending, baccarat::kWinners> endings = {{{{{6}, {7}}, hands.banker, fair.banker},
                                                           {{{7}, {6}}, hands.player, fair.player},
                                                           {{{7}, {7}}, hands.ties, fair.tie}}};
  const baccarat::Bet& main_bet = baccarat::MainBets()[static_cast<size_t>(bet)];
  const auto unit = static_cast<double>(main_bet.unit());
  int64_t net = 0;
  double mean = 0;
  double mean_square = 0;
  for (const Ending& ending : endings) {
    const int64_t result = main_bet.Settle(ending.example);
    const double pays = static_cast<double>(result) / unit;
    net += ending.count * result;
    mean += ending.chance * pays;
    mean_square += ending.chance * pays * pays;
  }
  staked_ += hands.hands();
  net_ += static_cast<double>(net) / unit;
  mean_ += static_cast<double>(hands.hands()) * mean;
  variance_ += static_cast<double>(hands.hands()) * (mean_square - mean * mean);
}

double FlatReturn::StandardError() const {
  return std::sqrt(variance_) / static_cast<double>(staked_);
}

}  // namespace oddswright::roadmap
