#pragma once

#include <functional>
#include <span>
#include <vector>

#include "core/baccarat/odds/ways.h"
#include "core/baccarat/rules.h"
#include "core/baccarat/shoe.h"

namespace oddswright::baccarat {

// The ways to some events that depend on card values alone, prepared for any shoe.
//
// An event's ways are a polynomial in the ten counts: for each multiset of six values, the orders
// of it that give the event, times the ways to draw one such order. Finding the coefficients takes
// about a millisecond, and a shoe is then a dot product.
class WaysPolynomial {
 public:
  // `event_of` gives an outcome's event, from 0; outcomes for which it gives `events` are left out.
  WaysPolynomial(int events, const std::function<int(const Outcome&)>& event_of);

  int events() const { return events_; }

  // Sets ways[event].
  void Count(const ValueCounts& shoe, std::span<Ways> ways) const;

  // Sets ways[shoe * events() + event]. The same results, several times faster for each shoe.
  void Count(std::span<const ValueCounts> shoes, std::span<Ways> ways) const;

 private:
  int events_;
  std::vector<double> coefficients_;  // Whole numbers, by event and then by term.
};

// The number of cards in all.
int SizeOf(const ValueCounts& shoe);

}  // namespace oddswright::baccarat
