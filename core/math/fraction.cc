#include "core/math/fraction.h"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <stdexcept>
#include <string>

namespace oddswright {
namespace {

// Enough for any double written out in full.
constexpr size_t kMaxDigits = 400;

std::optional<BigInt> ParseDigits(std::string_view digits) {
  if (digits.empty() || digits.find_first_not_of("0123456789") != std::string_view::npos) return {};
  return BigInt(std::string(digits), 10);
}

std::optional<Fraction> ParseUnsigned(std::string_view text) {
  if (const size_t slash = text.find('/'); slash != std::string_view::npos) {
    const std::optional<BigInt> numerator = ParseDigits(text.substr(0, slash));
    const std::optional<BigInt> denominator = ParseDigits(text.substr(slash + 1));
    if (!numerator || !denominator || *denominator == 0) return {};
    return Ratio(*numerator, *denominator);
  }
  std::string digits(text);
  BigInt scale = 1;
  if (const size_t point = digits.find('.'); point != std::string::npos) {
    digits.erase(point, 1);
    mpz_ui_pow_ui(scale.get_mpz_t(), 10, digits.size() - point);
  }
  const std::optional<BigInt> scaled = ParseDigits(digits);
  if (!scaled) return {};
  return Ratio(*scaled, scale);
}

}  // namespace

Fraction Ratio(const BigInt& numerator, const BigInt& denominator) {
  if (denominator == 0) throw std::domain_error("a fraction with denominator zero");
  Fraction ratio(numerator, denominator);
  ratio.canonicalize();
  return ratio;
}

double NearestDouble(const Fraction& value) {
  // Dividing two integers that doubles hold exactly is rounded correctly by the hardware.
  const auto fits = [](const BigInt& n) { return mpz_sizeinbase(n.get_mpz_t(), 2) <= 53; };
  if (fits(value.get_num()) && fits(value.get_den())) {
    return value.get_num().get_d() / value.get_den().get_d();
  }
  const double inner = value.get_d();
  const double outer = std::nextafter(inner, value < 0 ? -HUGE_VAL : HUGE_VAL);
  if (!std::isfinite(inner) || !std::isfinite(outer)) return inner;
  const int past_midpoint = sgn(value) * cmp(2 * value, Fraction(inner) + Fraction(outer));
  if (past_midpoint == 0) return std::bit_cast<uint64_t>(inner) % 2 == 0 ? inner : outer;
  return past_midpoint > 0 ? outer : inner;
}

std::optional<Fraction> ParseFraction(std::string_view text) {
  if (text.size() > kMaxDigits) return {};
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  std::optional<Fraction> value = ParseUnsigned(text);
  if (value && negative) *value = -*value;
  return value;
}

Fraction ShortestDecimal(double value) {
  std::array<char, kMaxDigits> text{};
  const char* end = std::to_chars(text.begin(), text.end(), value, std::chars_format::fixed).ptr;
  return ParseFraction({text.data(), end}).value();
}

BigInt ToBigInt(Int128 value) {
  return (BigInt(static_cast<int64_t>(value >> 64)) << 64) + static_cast<uint64_t>(value);
}

BigInt Binomial(int64_t n, int64_t k) {
  BigInt ways = 0;
  if (k >= 0 && k <= n) mpz_bin_uiui(ways.get_mpz_t(), n, k);
  return ways;
}

}  // namespace oddswright
