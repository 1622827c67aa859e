// Text whose numbers are still numbers, so that a table can write a column of them in one style.

#pragma once

#include <array>
#include <string>
#include <utility>
#include <vector>

#include "sdk/report/numbers.h"

namespace oddswright::report {

class Cell {
 public:
  struct Value {
    double number;
    int decimals;  // The fewest that will do.
    Unit unit = Unit::kNumber;
    bool is_chance = false;  // It is never rounded to 0 or 1, but shown as "<0.01%" or ">99.99%".
    bool is_signed = false;  // A gain has "+".
  };
  using Decimals = std::array<int, 2>;  // For each Unit.

  Cell() = default;
  Cell(std::string text) : text_(std::move(text)) {}  // NOLINT(google-explicit-constructor)
  Cell(const char* text) : text_(text) {}             // NOLINT(google-explicit-constructor)
  explicit Cell(Value value) : values_{{0, value}} {}

  friend Cell operator+(Cell first, const Cell& second);

  bool empty() const { return text_.empty() && values_.empty(); }
  // Raises `decimals` to what its numbers need.
  void Widen(Decimals& decimals) const;
  std::string Text(Decimals at_least = {}) const;

 private:
  std::string text_;
  std::vector<std::pair<size_t, Value>> values_;  // Each after so many bytes of the text.
};

Cell Number(double value, int decimals, Unit unit = Unit::kNumber);
// With the decimals that show so many digits of it.
Cell Significant(double value, int digits, Unit unit = Unit::kNumber);
// With the decimals that it has, up to six: "2.5", or "+2.5".
Cell Amount(double amount);
Cell SignedAmount(double amount);

// "21.6000%". A rare one has more decimals, up to eight, for three digits.
Cell Chance(double chance, int decimals = 4);
// The same as a plain number: "0.2160".
Cell PValue(double p_value);
// For a sentence: "21.60%", or "0.156% (1 in 641)".
std::string ChanceText(double chance);

}  // namespace oddswright::report
