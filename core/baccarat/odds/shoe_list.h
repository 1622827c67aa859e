#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/baccarat/card.h"
#include "core/baccarat/shoe.h"

namespace oddswright::baccarat {

// How many counts describe a shoe in this detail, and which of them counts a card of known rank.
// Their order is that of Shoe::OfCounts.
constexpr int CountsIn(Detail detail) {
  if (detail == Detail::kSuit) return kDeckCards;
  return detail == Detail::kRank ? kRanks : kValues;
}
constexpr int CountOf(Card card, Detail detail) {
  if (detail == Detail::kSuit) return (card.rank - 1) * kSuits + static_cast<int>(card.suit) - 1;
  return std::min(card.rank, CountsIn(detail)) - 1;
}

// The other way about: the detail of so many counts, and the card of each of 52.
constexpr Detail DetailOfCounts(size_t counts) {
  if (counts == kDeckCards) return Detail::kSuit;
  return counts == kRanks ? Detail::kRank : Detail::kValue;
}
constexpr Card CardOfDeck(int index) {
  return {index / kSuits + 1, static_cast<Suit>(index % kSuits + 1)};
}

// Shoes that are to be priced together, laid out so that a vector lane takes each.
class ShoeList {
 public:
  static constexpr size_t kBlock = 64;

  explicit ShoeList(Detail detail) : detail_(detail), rows_(CountsIn(detail)) {}

  Detail detail() const { return detail_; }
  size_t size() const { return cards_.size(); }
  int cards(size_t shoe) const { return cards_[shoe]; }

  // The shoe's first count. Its next is kBlock further on, and between them are those of the shoes
  // that follow it in its block. A last block that is not full has stale ones.
  const uint32_t* counts(size_t shoe) const { return &counts_[IndexOf(shoe)]; }

  // There are CountsIn(detail()).
  void Add(std::span<const int> counts) {
    const size_t first = IndexOf(size());
    if (first >= counts_.size()) counts_.resize(first + rows_ * kBlock);
    const auto write = [&](size_t rows) {
      int cards = 0;
      for (size_t row = 0; row < rows; ++row) {
        counts_[first + row * kBlock] = static_cast<uint32_t>(counts[row]);
        cards += counts[row];
      }
      return cards;
    };
    cards_.push_back(rows_ == kValues ? write(kValues) : write(rows_));  // The first is unrolled.
  }

  // It is known in detail().
  void Add(const Shoe& shoe);

  void Clear() { cards_.clear(); }

 private:
  size_t IndexOf(size_t shoe) const { return shoe / kBlock * kBlock * rows_ + shoe % kBlock; }

  Detail detail_;
  size_t rows_;
  std::vector<uint32_t> counts_;
  std::vector<int> cards_;
};

}  // namespace oddswright::baccarat
