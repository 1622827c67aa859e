#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "core/pairs/ledger.h"
#include "core/pairs/rules.h"

namespace oddswright::pairs {

// One game, played a card at a time.
class Game {
 public:
  explicit Game(const Rules& rules) : rules_(rules), ledger_(rules) {}

  // The game that has drawn just `cards`, in that order. Errors name an element of `field`.
  static absl::StatusOr<Game> After(const Rules& rules, std::string_view field,
                                    std::span<const Card> cards);

  const Rules& rules() const { return rules_; }
  const Ledger& ledger() const { return ledger_; }
  bool over() const { return ledger_.over(); }
  int CopiesDrawn(Card card) const { return drawn_[card]; }

  // The numbers that wait for a partner, ascending.
  std::vector<Card> Singles() const;

  // The game must not be over, and the deck must still hold the card.
  void Draw(Card card) { ledger_.Enter(EffectOf(card, drawn_[card]++, rules_), rules_); }

 private:
  Rules rules_;
  Ledger ledger_;
  std::array<uint8_t, kMaxNumbers + 1> drawn_{};
};

}  // namespace oddswright::pairs
