#pragma once

#include <optional>
#include <vector>

#include "absl/functional/function_ref.h"
#include "core/baccarat/card.h"
#include "core/baccarat/cards/card_test.h"
#include "core/baccarat/cards/held_cards.h"
#include "core/baccarat/digits.h"
#include "core/baccarat/rules.h"

namespace oddswright::baccarat {

template <typename T>
constexpr bool Allows(const std::optional<T>& wanted, T actual) {
  return !wanted.has_value() || *wanted == actual;
}

struct SideCondition {
  Digits totals;
  Digits two_card_totals;
  std::optional<int> cards;
  std::optional<bool> natural;
  Digits third_cards;  // By value. A side that stood has none of them.
  std::optional<bool> pair;
  std::optional<bool> suited_pair;

  bool Holds(const Side& side) const {
    return totals.Allows(side.total()) && two_card_totals.Allows(side.two_card_total) &&
           Allows(cards, side.cards()) && Allows(natural, side.natural()) &&
           third_cards.Allows(side.third_card) && Allows(pair, side.pair != Pair::kNone) &&
           Allows(suited_pair, side.pair == Pair::kSuited);
  }

  friend bool operator==(const SideCondition&, const SideCondition&) = default;
};

// Holds when all of its parts that are set do.
struct Condition {
  std::optional<Winner> winner;
  Digits margins;
  Digits cards;  // Of both sides together.
  SideCondition player;
  SideCondition banker;
  std::optional<bool> same_rank_pairs;
  std::vector<CardTest> among;
  std::vector<Condition> any_of;
  std::vector<Condition> none_of;

  // The outcome's cards are needed only if `among` is used, here or within.
  bool Holds(const Outcome& outcome, const HeldCards* held = nullptr) const {
    const bool is_simple = among.empty() && any_of.empty() && none_of.empty();
    return OwnPartsHold(outcome) && (is_simple || InnerPartsHold(outcome, held));
  }

  // The inner parts are `among`, `any_of` and `none_of`, and its own are the rest.
  bool InnerPartsHold(const Outcome& outcome, const HeldCards* held) const;
  bool OwnPartsHold(const Outcome& outcome) const {
    return Allows(winner, outcome.winner()) && margins.Allows(outcome.margin()) &&
           cards.Allows(outcome.cards()) && player.Holds(outcome.player) &&
           banker.Holds(outcome.banker) && Allows(same_rank_pairs, outcome.same_rank_pairs);
  }

  // What must be known of the cards to tell whether its own parts hold.
  Detail PairDetail() const;

  // Visits this condition, and every one within it.
  void ForEachPart(absl::FunctionRef<void(const Condition&)> visit) const;

  friend bool operator==(const Condition&, const Condition&) = default;
};

}  // namespace oddswright::baccarat
