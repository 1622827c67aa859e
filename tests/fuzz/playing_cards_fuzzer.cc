#include "oddswright/io/playing_cards.h"
#include "tests/fuzz/harness.h"

namespace oddswright::fuzz {

void Fuzz(const std::string& bytes) {
  Accepted(io::ParseCard(bytes));
  const auto cards = io::ParseCards(bytes);
  if (!Accepted(cards)) return;
  for (const v1::PlayingCard& card : *cards) {
    const absl::StatusOr<v1::PlayingCard> again = io::ParseCard(io::CardText(card));
    Require(again.ok() && again->rank() == card.rank() && again->suit() == card.suit(),
            "a card is read back");
  }
}

}  // namespace oddswright::fuzz
