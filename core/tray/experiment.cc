#include "core/tray/experiment.h"

#include <utility>

#include "core/tray/kernel.h"

namespace oddswright::tray {

GameExperiment::GameExperiment(Dealer dealer) : dealer_(std::move(dealer)) {
  const int most = dealer_.MostBags();  // Nor does any event happen more often.
  slots_ = {.by_bags = layout_.AddHistogram(most + 1),
            .events = layout_.AddSums(kEvents.size(), 0, most),
            .squares = layout_.AddSums(kEvents.size(), 0, Int128{most} * most),
            .cut_short = layout_.AddSums(1, 0, 1),
            .longest = layout_.AddRecord()};
}

void GameExperiment::PlayOnKernel(uint64_t seed, TrialRange trials, Tally& tally) const {
  if (!FitsKernel(dealer_.rules())) return PlayOnTwin(seed, trials, tally);
  Scoreboard board = BoardOf(tally);
  PlayInLanes(dealer_, seed, trials, board);
}

void GameExperiment::PlayOnTwin(uint64_t seed, TrialRange trials, Tally& tally) const {
  Scoreboard board = BoardOf(tally);
  for (uint64_t trial = trials.begin; trial < trials.end; ++trial) {
    board.Add(dealer_.Play(seed, trial), trial);
  }
}

Scoreboard GameExperiment::BoardOf(Tally& tally) const {
  return {tally[slots_.by_bags], tally[slots_.events], tally[slots_.squares],
          tally[slots_.cut_short][0], tally[slots_.longest]};
}

}  // namespace oddswright::tray
