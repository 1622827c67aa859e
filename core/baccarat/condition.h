#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>

#include "core/baccarat/card.h"
#include "core/baccarat/rules.h"

namespace oddswright::baccarat {

// A set of numbers from 0 to 9 that a condition allows. The empty set asks nothing.
class Digits {
 public:
  constexpr Digits() = default;
  constexpr Digits(std::initializer_list<int> digits) {
    for (const int digit : digits) Add(digit);
  }

  constexpr void Add(int digit) { bits_ |= 1U << digit; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr bool Has(int digit) const { return digit >= 0 && (bits_ >> digit & 1) != 0; }
  constexpr bool Allows(int digit) const { return empty() || Has(digit); }

  friend bool operator==(const Digits&, const Digits&) = default;

 private:
  uint32_t bits_ = 0;
};

struct SideCondition {
  Digits totals;
  Digits two_card_totals;
  std::optional<int> cards;
  std::optional<bool> natural;
  Digits third_cards;  // By value. A side that stood has none of them.
  std::optional<bool> pair;
  std::optional<bool> suited_pair;

  bool Holds(const Side& side) const;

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

  bool Holds(const Outcome& outcome) const;

  // What must be known of the cards to tell whether it holds.
  Detail detail() const;

  friend bool operator==(const Condition&, const Condition&) = default;
};

}  // namespace oddswright::baccarat
