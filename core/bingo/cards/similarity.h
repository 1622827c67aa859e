// How alike the cards of a set are, pair by pair.

#pragma once

#include <cstdint>
#include <span>
#include <stop_token>
#include <vector>

#include "absl/status/statusor.h"
#include "core/bingo/card.h"
#include "core/bingo/format.h"

namespace oddswright::bingo {

inline constexpr int kMostCardsComparedInFull = 20'000;
inline constexpr int kSampledPairs = 2'000'000;

struct CardPair {
  int first;  // Positions in the set, the lower first.
  int second;
  int shared;

  bool operator==(const CardPair&) const = default;
};

struct Similarity {
  // The counts are of kSampledPairs random pairs, the same for every set of this size. The closest
  // pairs are then the closest found: sorting brings together cards with the same numbers, and
  // nearly always those that differ in one.
  bool sampled = false;
  int64_t pairs = 0;
  double mean_jaccard = 0;
  double mean_jaccard_error = 0;       // Of the sample.
  std::vector<int64_t> pairs_sharing;  // By the count of shared numbers.
  std::vector<CardPair> closest;       // The most alike first.
};

// For at least two cards. It fails only when stopped.
absl::StatusOr<Similarity> CompareCards(std::span<const Card> cards, const Format& format,
                                        int closest_pairs, const std::stop_token& stop = {});

// The shared numbers over the numbers on either card.
inline double Jaccard(const Format& format, int shared) {
  return static_cast<double>(shared) / (2 * format.numbers_per_card() - shared);
}

}  // namespace oddswright::bingo
