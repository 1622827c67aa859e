// Numbers as a person reads them. None depends on the locale.

#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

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

// How many decimals a number has, up to six: 1 for 2.5.
int DecimalsIn(double number);

// "1 in 44.4". Empty for a chance of zero or of more than a half, which nobody says so.
std::string OneIn(double chance);

// "190/3", or "18" for a whole number.
std::string FractionText(const v1::ExactNumber& number);

// A count, to the nearest of three digits: 297,000 for 297,189.
double ToThreeDigits(double count);

// To three digits: "297,000" or "12.3 million".
std::string Roughly(double number);

// "a, b and c", or "a, b, c and 5 more" of more than four.
std::string Listed(std::vector<std::string> items);

// Of figures, each with its words: "is a, b and c", or "runs from c to a" of more than four.
std::string IsOrRunsFrom(const std::vector<std::pair<double, std::string>>& figures);

// "0.42 s", "3 min 20 s", "2 h 5 min".
std::string Duration(double seconds);

// A bar of `fraction` of `width` columns, to the nearest eighth of one, without padding.
std::string Bar(double fraction, int width);

}  // namespace oddswright::report
