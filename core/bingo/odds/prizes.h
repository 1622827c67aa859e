// Prizes that depend on the winning call, such as a jackpot within so many calls.

#pragma once

#include "absl/status/statusor.h"
#include "core/bingo/format.h"
#include "core/bingo/odds/room.h"
#include "core/math/fraction.h"

namespace oddswright::bingo {

// An amount that the winners share if the game ends on one of a range of calls.
class CallPrize {
 public:
  static absl::StatusOr<CallPrize> Create(const Format& format, const Fraction& amount,
                                          int first_call, int last_call);

  const Fraction& amount() const { return amount_; }
  int first_call() const { return first_call_; }
  int last_call() const { return last_call_; }

  double Chance(const RoomOdds& room) const;
  double ExpectedPayout(const RoomOdds& room) const;

 private:
  CallPrize() = default;

  Fraction amount_;
  int first_call_ = 0;
  int last_call_ = 0;
};

absl::Status CheckCardPrice(const Fraction& price);

// The part of a room's takings that its prizes give back, for a price that passed the check.
double ReturnToPlayer(double expected_payout, int cards, const Fraction& card_price);

}  // namespace oddswright::bingo
