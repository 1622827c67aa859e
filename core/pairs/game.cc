#include "core/pairs/game.h"

#include "base/errors.h"
#include "base/status_macros.h"

namespace oddswright::pairs {

absl::StatusOr<Game> Game::After(const Rules& rules, std::string_view field,
                                 std::span<const Card> cards) {
  RETURN_IF_ERROR(rules.CheckInDeck(field, cards));
  Game game(rules);
  for (size_t i = 0; i < cards.size(); ++i) {
    if (game.over()) {
      return InvalidField(
          Element(field, i),
          fmt::format("the game was over after {} of these {} cards; check their order, the wish "
                      "number ({}) and the other rules",
                      i, cards.size(), rules.wish()));
    }
    game.Draw(cards[i]);
  }
  return game;
}

std::vector<Card> Game::Singles() const {
  std::vector<Card> singles;
  for (Card number = 1; number <= rules_.numbers(); ++number) {
    if (CopiesDrawn(number) % 2 == 1) singles.push_back(number);
  }
  return singles;
}

}  // namespace oddswright::pairs
