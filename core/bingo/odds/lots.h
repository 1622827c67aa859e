#pragma once

#include <stop_token>

#include "absl/status/statusor.h"
#include "core/bingo/odds/call_lattice.h"
#include "core/bingo/odds/win_chance.h"
#include "core/bingo/odds/win_counts.h"

namespace oddswright::bingo {

// A room as lots that are independent given the calls in each column: cards, or strips. A ball is
// on one ticket of a strip, so a lot has one winner at most, and any of its tickets is as likely to
// be that one.
struct Lots {
  CallLattice lattice;
  int count;
  int size = 1;         // The cards in each.
  ChanceTable chances;  // That a lot has won.

  // One lot more, if the last strip is cut short.
  int short_size = 0;
  ChanceTable short_chances;

  bool are_strips = false;
};

// Tickets must play for a full house. Fails only if it is stopped.
absl::StatusOr<Lots> LotsOf(const WinCounts& wins, int cards, bool single_tickets,
                            const std::stop_token& stop);

// Makes them a room of so many cards, with the tables that still serve. Fails only if it is
// stopped.
absl::Status Resize(Lots& lots, int cards, const std::stop_token& stop);

}  // namespace oddswright::bingo
