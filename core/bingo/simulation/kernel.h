// The vector kernel. A byte lane is a game, and no ball is ever called: once each ball has its call
// number, the call on which a card finishes is a minimum of maxima.
//
// In a big room few cards come near to winning. So after the first few, given cards are sieved, a
// bit to a game, for whether they finish by the best call so far; only those that do are played.

#pragma once

#include <cstddef>
#include <cstdint>

#include "core/bingo/simulation/dealer.h"
#include "core/bingo/simulation/scorebook.h"
#include "core/simulation/tally.h"
#include "core/simulation/trials.h"

namespace oddswright::bingo {

// The games that are played together. Fewer cost as much, unless they deal fresh tickets.
inline constexpr size_t kBatchGames = 128;

// The batches that are sieved together, and the cards that are played before any sieving.
inline constexpr size_t kSievedBatches = 8;
inline constexpr int kUnsievedCards = 256;

inline bool IsSieved(const SimulatedRoom& room) {
  return !room.has_fresh_cards() && room.size() > kUnsievedCards;
}

void PlayInBatches(const Dealer& dealer, const Scorebook& scorebook, uint64_t seed,
                   TrialRange trials, Tally& tally);

}  // namespace oddswright::bingo
