#include "sdk/report/cell.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace oddswright::report {
namespace {

constexpr int kMostDecimalsOfChance = 8;

double FactorOf(Unit unit) { return unit == Unit::kPercent ? 100 : 1; }

int DecimalsForDigits(double shown, int digits) {
  if (shown == 0 || !std::isfinite(shown)) return 0;
  return std::max(digits - 1 - static_cast<int>(std::floor(std::log10(std::abs(shown)))), 0);
}

Cell ChanceIn(Unit unit, double chance, int decimals, int digits) {
  const double shown = FactorOf(unit) * chance;
  // Zeros would be all that more decimals showed of one that is rarer still.
  if (DecimalsForDigits(shown, 1) <= kMostDecimalsOfChance) {
    decimals = std::clamp(DecimalsForDigits(shown, digits), decimals, kMostDecimalsOfChance);
  }
  return Cell({.number = chance, .decimals = decimals, .unit = unit, .is_chance = true});
}

std::string Written(const Cell::Value& value, int decimals) {
  const double factor = FactorOf(value.unit);
  const double step = std::pow(10, -decimals);
  double shown = factor * value.number;
  std::string before = value.is_signed && shown > 0 ? "+" : "";
  if (value.is_chance && value.number > 0 && value.number < 1) {
    if (shown <= step / 2) before = "<";
    if (shown >= factor - step / 2) before = ">";
    shown = std::clamp(shown, step, factor - step);
  }
  return before + Grouped(Fixed(shown, decimals)) + (value.unit == Unit::kPercent ? "%" : "");
}

}  // namespace

Cell operator+(Cell first, const Cell& second) {
  for (const auto& [place, value] : second.values_) {
    first.values_.emplace_back(first.text_.size() + place, value);
  }
  first.text_ += second.text_;
  return first;
}

void Cell::Widen(Decimals& decimals) const {
  for (const auto& [place, value] : values_) {
    int& of_unit = decimals[static_cast<size_t>(value.unit)];
    of_unit = std::max(of_unit, value.decimals);
  }
}

std::string Cell::Text(Decimals at_least) const {
  Widen(at_least);
  std::string text = text_;
  for (size_t i = values_.size(); i-- > 0;) {
    const auto& [place, value] = values_[i];
    text.insert(place, Written(value, at_least[static_cast<size_t>(value.unit)]));
  }
  return text;
}

Cell Number(double value, int decimals, Unit unit) { return Cell({value, decimals, unit}); }

Cell Significant(double value, int digits, Unit unit) {
  constexpr int kMostDecimals = 12;
  const int decimals = DecimalsForDigits(FactorOf(unit) * value, digits);
  return Number(value, std::min(decimals, kMostDecimals), unit);
}

Cell Amount(double amount) { return Number(amount, DecimalsIn(amount)); }

Cell SignedAmount(double amount) {
  return Cell({.number = amount, .decimals = DecimalsIn(amount), .is_signed = true});
}

Cell Chance(double chance, int decimals) { return ChanceIn(Unit::kPercent, chance, decimals, 3); }

// One of zero is too small for a double.
Cell PValue(double p_value) {
  return ChanceIn(Unit::kNumber, std::max(p_value, std::numeric_limits<double>::min()), 4, 2);
}

std::string ChanceText(double chance) {
  if (chance == 0 || chance == 1) return Percent(chance, 0);
  return Chance(chance, 2).Text() + (chance < 0.05 ? " (" + OneIn(chance) + ")" : "");
}

}  // namespace oddswright::report
