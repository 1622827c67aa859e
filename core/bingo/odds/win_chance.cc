#include "core/bingo/odds/win_chance.h"

#include <cmath>
#include <numbers>

namespace oddswright::bingo {

WinChance WinChance::AnyOf(int cards) const {
  constexpr double kLeastExponent = -700;  // Below it lie zero and the slow subnormal numbers.
  if (cards == 0 || won == 0) return kNotWon;
  if (not_won == 0) return kWon;
  if (cards == 1) return *this;
  const double exponent = cards * (won < 0.5 ? std::log1p(-won) : std::log(not_won));
  if (exponent > -std::numbers::ln2) {
    const double any = -std::expm1(exponent);
    return {any, 1 - any};
  }
  const double none = exponent < kLeastExponent ? 0 : std::exp(exponent);
  return {1 - none, none};
}

}  // namespace oddswright::bingo
