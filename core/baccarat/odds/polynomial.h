#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <stop_token>

#include "core/baccarat/odds/shoe_list.h"
#include "core/baccarat/odds/ways.h"
#include "core/baccarat/rules.h"

namespace oddswright::baccarat {

class CardTable;
struct Terms;

// The ways to some events of the next hand, prepared for any shoe.
//
// An event's ways are a polynomial in the shoe's counts: for each multiset of six cards, the orders
// of it that give the event, times the ways to draw one such order. Cards are told apart only as
// far as the event needs, so one on values has a few thousand terms. See terms.h.
class WaysPolynomial {
 public:
  static constexpr size_t kMaxTerms = 500'000;

  // For events that depend on values alone, in about a millisecond. `event_of` gives an outcome's
  // event, from 0; outcomes for which it gives `events` are left out.
  WaysPolynomial(int events, const std::function<int(const Outcome&)>& event_of);

  // The same by the lines of any bet, the last being no line, in the time that its table takes for
  // about ten shoes. Empty if there are too many terms, or once a stop is requested.
  static std::optional<WaysPolynomial> Create(const CardTable& table, int events,
                                              std::span<const int> event_of_line,
                                              const std::stop_token& stop);

  int events() const;
  size_t terms() const;

  // Sets ways[shoe * events() + event]. The shoes have the detail that the events need. Many take
  // far less time for each than one does.
  void Count(const ShoeList& shoes, std::span<Ways> ways) const;

 private:
  explicit WaysPolynomial(Terms terms);

  std::shared_ptr<const Terms> terms_;
};

}  // namespace oddswright::baccarat
