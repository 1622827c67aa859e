// The chance of a full house on random 90-ball tickets, given the calls in each column. It depends
// only on how many numbers the tickets take from each column. Lines do not reduce so, since a
// column's numbers ascend.

#pragma once

#include <stop_token>

#include "absl/status/statusor.h"
#include "core/bingo/format.h"
#include "core/bingo/odds/call_lattice.h"
#include "core/bingo/odds/win_chance.h"

namespace oddswright::bingo {

// Columns of equally many balls are interchangeable, which leaves at most 2.3 million states.
CallLattice TicketLattice(const Format& format);

// These take that lattice, and fail only if they are stopped.

// Of a ticket that is dealt alone, as by DealCard.
absl::StatusOr<ChanceTable> SingleTicketChances(const CallLattice& lattice,
                                                const std::stop_token& stop);

// That any of the first so many tickets of a strip is full, as DealStrip deals them.
absl::StatusOr<ChanceTable> StripChances(const CallLattice& lattice, int tickets,
                                         const std::stop_token& stop);

}  // namespace oddswright::bingo
