// Pairs (对对碰). The deck holds several copies of each number, and luck cards. The player names a
// wish number, and an opening of cards is drawn to the tray. Then, until nothing more can be done:
//
//   - Two equal numbers leave the tray, score a point and draw more cards. A pair of the wish
//     number has its own number of draws.
//   - A luck card leaves the tray, scores nothing and draws more cards.
//   - With neither on the tray, a high enough score earns the bonus: yet more cards. It is given
//     once or, if it repeats, for as long as each bonus leads to a further pair.
//
// Drawn cards never return, and draws that the deck cannot pay lapse.
//
// A reading order for this folder: ledger.h and game.h play these rules; odds.h works them out
// exactly; experiment.h simulates them, with kernel.h for speed; trace.h tells a game step by step.

#pragma once

#include <span>
#include <string_view>

#include "absl/status/status.h"
#include "absl/status/statusor.h"

namespace oddswright::pairs {

// A number from 1, or kLuck.
using Card = int;
inline constexpr Card kLuck = 0;

inline constexpr int kMaxNumbers = 100;
inline constexpr int kMaxCopies = 100;  // Of a number, and of the luck card.
inline constexpr int kMaxDeckSize = 2000;

// A house's rules as it states them. The defaults are the usual game.
struct RuleSheet {
  int numbers = 9;
  int copies = 5;
  int luck_cards = 1;
  int opening = 9;
  int pair_draws = 1;
  int wish_draws = 3;  // In place of pair_draws, not on top of them.
  int luck_draws = 3;
  int bonus_from = 5;
  int bonus_draws = 1;  // None means that there is no bonus.
  bool bonus_repeats = false;
  Card wish = 1;

  friend bool operator==(const RuleSheet&, const RuleSheet&) = default;
};

// A rule sheet that can be played.
class Rules {
 public:
  static absl::StatusOr<Rules> Create(const RuleSheet& sheet);

  const RuleSheet& sheet() const { return sheet_; }

  int numbers() const { return sheet_.numbers; }
  int copies() const { return sheet_.copies; }
  int luck_cards() const { return sheet_.luck_cards; }
  int opening() const { return sheet_.opening; }
  int pair_draws() const { return sheet_.pair_draws; }
  int wish_draws() const { return sheet_.wish_draws; }
  int luck_draws() const { return sheet_.luck_draws; }
  int bonus_from() const { return sheet_.bonus_from; }
  int bonus_draws() const { return sheet_.bonus_draws; }
  bool bonus_repeats() const { return sheet_.bonus_repeats; }
  Card wish() const { return sheet_.wish; }

  int DeckSize() const { return numbers() * copies() + luck_cards(); }
  int CopiesOf(Card card) const { return card == kLuck ? luck_cards() : copies(); }

  // The score of a game that draws the whole deck. Most rules cannot reach it.
  int PairsInDeck() const { return numbers() * (copies() / 2); }

  // OK if the deck holds all of `cards`. Otherwise the error names the element of `field` at fault.
  absl::Status CheckInDeck(std::string_view field, std::span<const Card> cards) const;

 private:
  explicit Rules(const RuleSheet& sheet) : sheet_(sheet) {}

  RuleSheet sheet_;
};

}  // namespace oddswright::pairs
