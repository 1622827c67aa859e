// The rules as bookkeeping. The order in which pairs leave the tray changes nothing, so a game can
// be played one card at a time: each card pays off one draw that is owed, and may earn more.

#pragma once

#include <algorithm>
#include <compare>

#include "core/pairs/rules.h"

namespace oddswright::pairs {

// What a game has come to.
struct Outcome {
  int score = 0;
  int cards = 0;           // Drawn from the deck, luck cards included.
  bool luck = false;       // A luck card was drawn.
  bool wish_pair = false;  // The wish number was paired.
  bool bonus = false;      // The bonus was given, and the deck had a card for it.

  friend auto operator<=>(const Outcome&, const Outcome&) = default;
};

// What a card does when it reaches the tray.
enum class Effect { kNothing, kPair, kWishPair, kLuckCard };

// The effect of `card` when `earlier` copies of it have been drawn.
inline Effect EffectOf(Card card, int earlier, const Rules& rules) {
  if (card == kLuck) return Effect::kLuckCard;
  if (earlier % 2 == 0) return Effect::kNothing;
  return card == rules.wish() ? Effect::kWishPair : Effect::kPair;
}

class Ledger {
 public:
  explicit Ledger(const Rules& rules) : owed_(rules.opening()) {}

  const Outcome& outcome() const { return outcome_; }

  // The cards that are sure to be drawn yet.
  int owed() const { return owed_; }
  bool over() const { return owed_ == 0; }

  // Enters one card of a game that is not over.
  void Enter(Effect effect, const Rules& rules) {
    ++outcome_.cards;
    --owed_;
    switch (effect) {
      case Effect::kNothing:
        break;
      case Effect::kPair:
        Score(rules.pair_draws(), rules);
        break;
      case Effect::kWishPair:
        outcome_.wish_pair = true;
        Score(rules.wish_draws(), rules);
        break;
      case Effect::kLuckCard:
        outcome_.luck = true;
        owed_ += rules.luck_draws();
        break;
    }
    const int left = rules.DeckSize() - outcome_.cards;
    if (owed_ == 0 && left > 0) OfferBonus(rules);
    owed_ = std::min(owed_, left);
  }

  friend bool operator==(const Ledger&, const Ledger&) = default;

 private:
  void Score(int draws, const Rules& rules) {
    ++outcome_.score;
    owed_ += draws;
    if (rules.bonus_repeats()) bonus_open_ = true;
  }

  void OfferBonus(const Rules& rules) {
    if (!bonus_open_ || outcome_.score < rules.bonus_from() || rules.bonus_draws() == 0) return;
    outcome_.bonus = true;
    owed_ = rules.bonus_draws();
    bonus_open_ = false;
  }

  Outcome outcome_;
  int owed_;
  bool bonus_open_ = true;
};

}  // namespace oddswright::pairs
