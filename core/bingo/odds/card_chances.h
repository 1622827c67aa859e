// The chance that a random square card has won, given the calls in each column.

#pragma once

#include <span>
#include <stop_token>

#include "absl/status/statusor.h"
#include "core/bingo/odds/call_lattice.h"
#include "core/bingo/odds/win_chance.h"
#include "core/bingo/odds/win_counts.h"

namespace oddswright::bingo {

// The smallest lattice that serves all of these, which are of one format.
CallLattice CardLattice(std::span<const WinCounts> served);

// For a lattice that serves `wins`. Fails only if it is stopped.
absl::StatusOr<ChanceTable> CardChances(const CallLattice& lattice, const WinCounts& wins,
                                        const std::stop_token& stop);

}  // namespace oddswright::bingo
