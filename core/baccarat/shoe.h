#pragma once

#include <array>
#include <span>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "core/baccarat/card.h"

namespace oddswright::baccarat {

inline constexpr int kDefaultDecks = 8;

// The most for which the ways to deal six cards fit 63 bits.
inline constexpr int kMaxDecks = 27;

// How many cards of each value there are, indexed by the value: the tens come first.
using ValueCounts = std::array<int, kValues>;

// The cards that are still to be dealt, in no order. It may hold too few for a hand.
class Shoe {
 public:
  // Errors name "decks".
  static absl::StatusOr<Shoe> OfDecks(int decks, int max_decks = kMaxDecks);

  // From 13 counts, ace to king; or 52, each rank's clubs, diamonds, hearts and spades in turn; or
  // 10, ace to nine and then all tens together. Errors name "counts".
  static absl::StatusOr<Shoe> OfCounts(std::span<const int> counts, int max_decks = kMaxDecks);

  // Takes one card out, or fails and changes nothing if none is left. A card of less detail than
  // the shoe's lowers the shoe's to its own.
  absl::Status Remove(Card card);

  Detail detail() const { return detail_; }
  int size() const { return size_; }
  const ValueCounts& values() const { return values_; }

  // The cards that fit the description, which has no more detail than the shoe. Any shoe knows
  // Card{v} for a value v.
  int Count(Card card) const;

  // As OfCounts takes them, in all the detail that is known.
  std::vector<int> Counts() const;

 private:
  Shoe() = default;
  void Add(Card card, int count);

  // Past `detail_` and up to `given_detail_`, counts are only upper bounds: they still catch a
  // card that is seen too often.
  Detail detail_ = Detail::kSuit;
  Detail given_detail_ = Detail::kSuit;
  int size_ = 0;
  ValueCounts values_{};
  std::array<int, kRanks> ranks_{};
  std::array<int, kDeckCards> cards_{};
};

}  // namespace oddswright::baccarat
