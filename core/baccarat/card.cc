#include "core/baccarat/card.h"

namespace oddswright::baccarat {

std::string ToString(Card card) {
  std::string text(1, "0A23456789TJQK"[card.rank]);
  if (card.suit != Suit::kUnknown) text += " cdhs"[static_cast<int>(card.suit)];
  return text;
}

}  // namespace oddswright::baccarat
