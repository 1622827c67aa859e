#include "core/baccarat/odds/shoe_list.h"

#include <array>

namespace oddswright::baccarat {

void ShoeList::Add(const Shoe& shoe) {
  std::array<int, kDeckCards> counts{};
  for (int row = 0; row < CountsIn(detail_); ++row) {
    Card card = {detail_ == Detail::kRank ? row + 1 : (row + 1) % kValues};
    if (detail_ == Detail::kSuit) card = CardOfDeck(row);
    counts[row] = shoe.Count(card);
  }
  Add(std::span(counts).first(rows_));
}

}  // namespace oddswright::baccarat
