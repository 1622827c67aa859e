#include "core/pairs/experiment.h"

#include <span>
#include <utility>

#include "core/pairs/kernel.h"

namespace oddswright::pairs {
namespace {

void AddEach(std::span<const uint64_t> counts, std::span<Int128> sums) {
  for (size_t i = 0; i < counts.size(); ++i) sums[i] += counts[i];
}

}  // namespace

GameExperiment::GameExperiment(const Rules& rules, std::optional<Pricing> pricing)
    : dealer_(rules),
      pricing_(std::move(pricing)),
      slots_{.by_score = layout_.AddHistogram(rules.PairsInDeck() + 1),
             .by_cards = layout_.AddHistogram(rules.DeckSize() + 1),
             .with_luck = layout_.AddSums(1, 0, 1),
             .with_wish_pair = layout_.AddSums(1, 0, 1),
             .with_bonus = layout_.AddSums(1, 0, 1),
             .best = layout_.AddRecord()} {
  if (!pricing_) return;
  slots_.cards_by_score = layout_.AddSums(rules.PairsInDeck() + 1, 0, rules.DeckSize());
  slots_.with_loss = layout_.AddSums(1, 0, 1);
}

void GameExperiment::PlayOnKernel(uint64_t seed, TrialRange trials, Tally& tally) const {
  if (!FitsKernel(dealer_.rules())) return PlayOnTwin(seed, trials, tally);
  Scoreboard board(dealer_.rules(), pricing_);
  PlayInLanes(dealer_, seed, trials, board);
  Post(board, tally);
}

void GameExperiment::PlayOnTwin(uint64_t seed, TrialRange trials, Tally& tally) const {
  Scoreboard board(dealer_.rules(), pricing_);
  for (uint64_t trial = trials.begin; trial < trials.end; ++trial) {
    board.Add(dealer_.Play(seed, trial), trial);
  }
  Post(board, tally);
}

void GameExperiment::Post(const Scoreboard& board, Tally& tally) const {
  AddEach(board.by_score, tally[slots_.by_score]);
  AddEach(board.by_cards, tally[slots_.by_cards]);
  tally[slots_.with_luck][0] += board.with_luck;
  tally[slots_.with_wish_pair][0] += board.with_wish_pair;
  tally[slots_.with_bonus][0] += board.with_bonus;
  tally[slots_.best].Offer(board.best.value, board.best.trial);
  if (!pricing_) return;
  AddEach(board.cards_by_score, tally[slots_.cards_by_score]);
  tally[slots_.with_loss][0] += board.with_loss;
}

}  // namespace oddswright::pairs
