// The cards that are left waiting when a room of independent random cards is won.

#pragma once

#include <stop_token>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "core/bingo/odds/call_lattice.h"
#include "core/bingo/odds/win_chance.h"
#include "core/bingo/pattern.h"

namespace oddswright::bingo {

// Refuses tickets, in the field "".
absl::Status CheckToGoIsExact(const Format& format);

// For rooms of any size: the cards that are exactly `to_go` balls from a pattern, from 1, on the
// call that first wins it.
class WaitingCards {
 public:
  static absl::StatusOr<WaitingCards> Of(const Pattern& pattern, int to_go,
                                         const std::stop_token& stop = {});

  // Each call's part of their mean number, from call 0. Fails only if it is stopped.
  absl::StatusOr<std::vector<double>> ByCall(int cards, const std::stop_token& stop = {}) const;

 private:
  explicit WaitingCards(CallLattice lattice) : lattice_(std::move(lattice)) {}

  CallLattice lattice_;
  ChanceTable won_;
  std::vector<double> waiting_;  // The chance that one card is so many to go, in each state.
};

// The mean number of the room's cards that are exactly `to_go` balls from the pattern on the call
// that first wins it. Both counts are at least 1.
absl::StatusOr<double> MeanCardsToGo(const Pattern& pattern, int cards, int to_go,
                                     const std::stop_token& stop = {});

}  // namespace oddswright::bingo
