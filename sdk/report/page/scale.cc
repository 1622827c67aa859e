#include "sdk/report/page/scale.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <utility>

#include "fmt/core.h"

namespace oddswright::report {
namespace {

constexpr int kMostSteps = 10;
constexpr int kFewestSteps = 2;
constexpr size_t kRoomForTicks = 40;  // In characters.
constexpr double kSlack = 1e-6;       // Of a step, for rounding errors.

// The least of 1, 2 and 5 times a power of ten that is at least `least`.
double RoundStep(double least) {
  const double power = std::pow(10, std::floor(std::log10(least)));
  for (const double factor : {1, 2, 5}) {
    if (factor * power >= least * (1 - kSlack)) return factor * power;
  }
  return 10 * power;
}

// To the decimal place of `precision`.
std::string NumberText(Unit unit, double value, double precision) {
  const double factor = unit == Unit::kPercent ? 100 : 1;
  const int decimals = -static_cast<int>(std::floor(std::log10(factor * precision) + kSlack));
  const bool plain = decimals <= 7 && std::abs(factor * value) < 1e9;
  return (plain ? Grouped(Fixed(factor * value, std::max(decimals, 0)))
                : fmt::format("{:.7g}", factor * value)) +
         (unit == Unit::kPercent ? "%" : "");
}

}  // namespace

std::string ValueText(const Axis& axis, double value) {
  if (!axis.names.empty()) {
    return axis.names[std::clamp<int64_t>(std::llround(value), 0, std::ssize(axis.names) - 1)];
  }
  return NumberText(axis.unit, value, value == std::round(value) ? 1 : std::abs(value) / 1000);
}

Scale::Scale(const Axis& axis, double low, double high, bool rounded) : low_(low), high_(high) {
  if (!axis.names.empty()) {
    low_ = -0.5;
    high_ = static_cast<double>(axis.names.size()) - 0.5;
    for (const std::string& name : axis.names) {
      ticks_.push_back({static_cast<double>(ticks_.size()), name});
    }
    return;
  }
  if (high - low <= 1e-9 * std::abs(high)) {
    const double margin = axis.whole || high == 0 ? 1 : std::abs(high) / 10;
    low_ -= margin;
    high_ += margin;
  }
  for (int steps = kMostSteps; steps >= kFewestSteps; --steps) {
    const double step = RoundStep(std::max((high_ - low_) / steps, axis.whole ? 1.0 : 0.0));
    const double slack = rounded ? 1 - kSlack : kSlack;
    const int64_t last = std::llround(std::floor(high_ / step + slack));
    size_t widest = 0;
    ticks_.clear();
    for (int64_t n = std::llround(std::ceil(low_ / step - slack)); n <= last; ++n) {
      const double value = static_cast<double>(n) * step;
      ticks_.push_back({value, NumberText(axis.unit, value, step)});
      widest = std::max(widest, ticks_.back().text.size());
    }
    if (ticks_.size() * (widest + 1) <= kRoomForTicks) break;
  }
  if (!rounded) return;
  low_ = ticks_.front().value;
  high_ = ticks_.back().value;
}

}  // namespace oddswright::report
