// Numbers as a person reads them. None depends on the locale.

#pragma once

#include <concepts>
#include <string>
#include <string_view>

namespace oddswright::v1 {
class ExactNumber;
}

namespace oddswright::report {

enum class Unit { kNumber, kPercent };

// "1,234,567".
std::string Grouped(std::string_view digits);
std::string Grouped(std::integral auto number) { return Grouped(std::to_string(number)); }

// "1 card", "10,000 cards". The plural adds an s unless it is given.
std::string Counted(std::integral auto number, std::string_view one, std::string_view many = "") {
  const std::string plural = many.empty() ? std::string(one) + "s" : std::string(many);
  return Grouped(number) + " " + (number == 1 ? std::string(one) : plural);
}

// With this many decimals, and never "-0.00". Digits past the fifteenth would be a double's noise,
// so a large number has fewer decimals, and a vast one is like "1.23456789012346e+17".
std::string Fixed(double value, int decimals);

// "1.0579%" for 0.010579.
std::string Percent(double fraction, int decimals = 4);

// Six decimals, or "3.291e-06" where those would lose digits. Only 0 and 1 are shown as "0" and
// "1".
std::string Chance(double chance);

// "1 in 44.4"; empty for a chance of zero.
std::string OneIn(double chance);

// "190/3", or "18" for a whole number.
std::string FractionText(const v1::ExactNumber& number);

// "12.3 million".
std::string Roughly(double number);

// "0.42 s", "3 min 20 s", "2 h 5 min".
std::string Duration(double seconds);

// A bar of `fraction` of `width` columns, to the nearest eighth of one, without padding.
std::string Bar(double fraction, int width);

}  // namespace oddswright::report
