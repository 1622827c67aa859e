#include "core/bingo/odds/prizes.h"

#include <algorithm>
#include <string_view>

#include "base/errors.h"
#include "base/status_macros.h"
#include "core/math/amount.h"

namespace oddswright::bingo {
namespace {

constexpr double kMostMoney = 1e15;

}  // namespace

absl::StatusOr<CallPrize> CallPrize::Create(const Format& format, const Fraction& amount,
                                            int first_call, int last_call) {
  RETURN_IF_ERROR(CheckAmount("amount", amount, 0, kMostMoney));
  RETURN_IF_ERROR(CheckRange("first_call", first_call, 1, format.balls()));
  RETURN_IF_ERROR(CheckRange("last_call", last_call, first_call, format.balls()));
  CallPrize prize;
  prize.amount_ = amount;
  prize.first_call_ = first_call;
  prize.last_call_ = last_call;
  return prize;
}

double CallPrize::Chance(const RoomOdds& room) const {
  if (first_call_ == 1) return room.won_by[last_call_];
  double chance = 0;
  for (int call = first_call_; call <= last_call_; ++call) chance += room.ends_on[call];
  return std::min(chance, 1.0);
}

double CallPrize::ExpectedPayout(const RoomOdds& room) const {
  return NearestDouble(amount_) * Chance(room);
}

absl::Status CheckCardPrice(const Fraction& price) {
  return CheckAmount("", price, Ratio(1, 1'000'000), kMostMoney);
}

double ReturnToPlayer(double expected_payout, int cards, const Fraction& card_price) {
  return expected_payout / NearestDouble(card_price * cards);
}

}  // namespace oddswright::bingo
