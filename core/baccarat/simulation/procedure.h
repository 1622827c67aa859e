// How a shoe is dealt: an optional burn; hands start while more cards remain than the cut leaves;
// then an optional extra hand.

#pragma once

#include "absl/status/statusor.h"
#include "core/baccarat/card.h"
#include "core/baccarat/shoe.h"
#include "core/random/draws.h"

namespace oddswright::baccarat {

struct ProcedureOptions {
  int decks = kDefaultDecks;

  // One card is turned, and as many more as it counts (tens and faces 10) are discarded face down.
  bool burn = false;

  // The cards behind the cut card, drawn uniformly from this range for each shoe.
  int min_cut = 50;
  int max_cut = 70;

  // One more hand is dealt once the cut is reached.
  bool extra_hand = false;
};

inline constexpr ProcedureOptions kCasinoProcedure{
    .burn = true, .min_cut = 14, .max_cut = 14, .extra_hand = true};

// The cards that a burn takes, with the turned one, which has this value.
constexpr int CardsBurned(int turned_value) { return 1 + (turned_value == 0 ? 10 : turned_value); }

// Deals at least one hand, and never runs out of cards.
class Procedure {
 public:
  // Errors name "decks", "min_cut" or "max_cut".
  static absl::StatusOr<Procedure> Create(const ProcedureOptions& options = {});

  const ProcedureOptions& options() const { return options_; }
  int cards() const { return kDeckCards * options_.decks; }
  Shoe FreshShoe() const { return *Shoe::OfDecks(options_.decks); }

  // No shoe has more hands than this.
  int MostHands() const;

  // No shoe's first `hands` hands reach deeper than this many cards.
  int MostCardsDealt(int hands) const;

  // How random words become cards, and the cut's place in its range.
  const DrawPlan& card_plan() const { return card_plan_; }
  const DrawPlan& cut_plan() const { return cut_plan_; }

 private:
  explicit Procedure(const ProcedureOptions& options);

  ProcedureOptions options_;
  DrawPlan card_plan_;
  DrawPlan cut_plan_;
};

}  // namespace oddswright::baccarat
