#pragma once

#include <cstdint>
#include <initializer_list>

namespace oddswright::baccarat {

// A set of small numbers, such as totals or ranks, that a condition allows. The empty set asks
// nothing.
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

}  // namespace oddswright::baccarat
