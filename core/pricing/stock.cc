#include "core/pricing/stock.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <complex>
#include <numbers>
#include <utility>
#include <vector>

#include "base/errors.h"
#include "base/status_macros.h"

namespace oddswright {
namespace {

using Spectrum = std::vector<std::complex<double>>;

// Stockham's fast Fourier transform, for a size that is a power of two.
Spectrum Fourier(Spectrum values) {
  const size_t half = values.size() / 2;
  Spectrum next(values.size());
  for (size_t stride = 1; stride <= half; stride *= 2) {
    for (size_t start = 0; start < half; start += stride) {
      const auto turn = std::polar(
          1.0, -std::numbers::pi * static_cast<double>(start) / static_cast<double>(half));
      for (size_t i = start; i < start + stride; ++i) {
        next[start + i] = values[i] + values[half + i];
        next[start + stride + i] = (values[i] - values[half + i]) * turn;
      }
    }
    std::swap(values, next);
  }
  return values;
}

// The chances of the sum of so many orders, modulo `size`.
std::vector<double> WrappedTotals(std::span<const double> chances, int orders, size_t size) {
  Spectrum spectrum(size);
  std::copy(chances.begin(), chances.end(), spectrum.begin());
  spectrum = Fourier(std::move(spectrum));
  for (std::complex<double>& value : spectrum) value = std::conj(std::pow(value, orders));
  std::vector<double> totals;
  totals.reserve(size);
  for (const std::complex<double>& value : Fourier(std::move(spectrum))) {
    totals.push_back(value.real() / static_cast<double>(size));
  }
  return totals;
}

}  // namespace

absl::StatusOr<StockPlan> StockPlan::Create(int orders, double confidence) {
  RETURN_IF_ERROR(CheckRange("orders", orders, 1, kMaxOrders));
  if (confidence >= 0.5 && confidence <= 0.999999) return StockPlan(orders, confidence);
  return InvalidField(
      "confidence",
      fmt::format("{} is out of range; it must be 0.5 to 0.999999, such as 0.99 or 99%",
                  confidence));
}

std::optional<int64_t> StockPlan::ItemsFor(std::span<const double> weights) const {
  constexpr double kWidestReach = 1 << 20;
  constexpr double kRounding = 1e-12;
  while (weights.back() == 0) weights = weights.first(weights.size() - 1);
  double total = 0;
  for (const double weight : weights) total += weight;
  std::vector<double> chances;
  double mean = 0;
  double square = 0;
  for (const double weight : weights) {
    const auto value = static_cast<double>(chances.size());
    mean += chances.emplace_back(weight / total) * value;
    square += chances.back() * value * value;
  }
  // By Bernstein's inequality, the total passes this on either side with a chance below 2e-11.
  const double reach = std::sqrt(50 * orders_ * std::max(square - mean * mean, 0.0)) +
                       17 * static_cast<double>(chances.size());
  if (reach > kWidestReach) return std::nullopt;
  const size_t size = std::bit_ceil(static_cast<size_t>(2 * reach));
  const std::vector<double> totals = WrappedTotals(chances, orders_, size);
  auto items = static_cast<int64_t>(std::max(orders_ * mean - reach, 0.0));
  for (double covered = totals[items % size]; covered < confidence_ - kRounding;) {
    covered += totals[++items % size];
  }
  return items;
}

}  // namespace oddswright
