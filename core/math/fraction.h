// Exact arithmetic, and GMP's three traps closed: it does not reduce a fraction that it is handed,
// it truncates to double, and it kills the process on division by zero.

#pragma once

#include <gmpxx.h>

#include <cstdint>
#include <optional>
#include <string_view>

#include "core/math/int128.h"

namespace oddswright {

using BigInt = mpz_class;
using Fraction = mpq_class;

// numerator / denominator in lowest terms. Throws std::domain_error if the denominator is zero.
Fraction Ratio(const BigInt& numerator, const BigInt& denominator);

// The double nearest to `value`, ties to even.
double NearestDouble(const Fraction& value);

// Reads "3", "-0.25" or "19/20" exactly. Empty if the text is none of these, or absurdly long.
std::optional<Fraction> ParseFraction(std::string_view text);

// The shortest decimal that reads back as the finite `value`: 0.1 gives 1/10, as its writer meant.
Fraction ShortestDecimal(double value);

BigInt ToBigInt(Int128 value);

// The ways to choose k of n; zero if k < 0 or k > n.
BigInt Binomial(int64_t n, int64_t k);

}  // namespace oddswright
