#include "core/risk/total.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <ranges>
#include <utility>

namespace oddswright::risk {
namespace {

constexpr double kOutsideWindow = 1e-14;  // The chance on each side.
constexpr double kLogOfLeastTerm = -40;

// Each is under a second's work.
constexpr size_t kMostTerms = 1 << 18;
constexpr int64_t kMostSines = 30'000'000;

// A series that is cut short is tapered by a normal curve, which ends this many deviations out. In
// the total that is a blur of as many deviations of its own curve.
constexpr double kTaper = 7.5;

// Room for the blur at each end of the window, as a share of it. The budgets allow 3,000 terms or
// more, which blur by 0.003 of it.
constexpr int64_t kMarginsInWindow = 256;

Int128 FloorOfQuotient(Int128 dividend, int64_t divisor) {
  return dividend / divisor - (dividend % divisor < 0 ? 1 : 0);
}

}  // namespace

Total::Total(Steps steps, int64_t hands, std::stop_token stop)
    : steps_(std::move(steps)),
      hands_(hands),
      stop_(std::move(stop)),
      rounding_(1e-12 + 2e-15 * std::sqrt(static_cast<double>(hands))) {
  // Sizes count from the commonest, so that a term that matters has small angles, and loses no
  // digits when it is raised to a power.
  const int64_t commonest = std::ranges::max(steps_, {}, &Step::chance).size;
  for (const Step& step : steps_) spacing_ = std::gcd(spacing_, step.size - commonest);
  origin_ = Int128{commonest} * hands;
  if (spacing_ == 0) return;
  Steps offsets = steps_;
  for (Step& step : offsets) step.size = (step.size - commonest) / spacing_;

  const double mean = Mean(offsets);
  const double below = Reach(Mirrored(offsets), hands, kOutsideWindow, -mean);
  const double above = Reach(offsets, hands, kOutsideWindow, mean);
  const double margin = 2 + (below + above) / kMarginsInWindow;
  const auto first = static_cast<Int128>(mean * static_cast<double>(hands) - below - margin);
  width_ = static_cast<int64_t>(below + above + 2 * margin) | 1;
  origin_ += first * spacing_;
  FindTerms(offsets, first);
  series_before_ = Series(-1);
}

void Total::FindTerms(std::span<const Step> offsets, Int128 first_offset) {
  const auto count = static_cast<double>(hands_);
  const auto width = static_cast<double>(width_);
  const double least_modulus = std::exp(kLogOfLeastTerm / count);
  double slope = 0;  // The most that the modulus changes from one frequency to the next.
  for (const Step& step : offsets) {
    slope += step.chance * std::abs(static_cast<double>(step.size)) * 2 * std::numbers::pi / width;
  }
  const int64_t last = width_ / 2;
  const Int128 shift = first_offset % width_;
  int64_t frequency = 1;
  for (int64_t sines = 0; frequency <= last && terms_.size() < kMostTerms && sines < kMostSines;
       sines += std::ssize(offsets)) {
    if (stop_.stop_requested()) return;
    std::complex<double> less_one;
    for (const Step& step : offsets) {
      const double half = Angle(Int128{frequency} * step.size) / 2;
      less_one += 2 * step.chance * std::sin(half) * std::complex(-std::sin(half), std::cos(half));
    }
    const double modulus = std::abs(1.0 + less_one);
    if (modulus < least_modulus) {
      frequency += 1 + static_cast<int64_t>(std::min(width, (least_modulus - modulus) / slope));
      continue;
    }
    const double log_modulus = modulus < 0.5
                                   ? std::log(modulus)
                                   : std::log1p(2 * less_one.real() + std::norm(less_one)) / 2;
    // Summing a wave over places divides it by the sine of half its step.
    const double half_step = std::numbers::pi * static_cast<double>(frequency) / width;
    terms_.push_back(
        {frequency,
         std::polar(std::exp(count * log_modulus) / (width * std::sin(half_step)),
                    count * std::arg(1.0 + less_one) - Angle(shift * frequency) - half_step)});
    ++frequency;
  }
  if (frequency > last) return;
  const auto cut = static_cast<double>(frequency);
  for (Term& term : terms_) {
    term.weight *= std::exp(-std::pow(kTaper * static_cast<double>(term.frequency) / cut, 2) / 2);
  }
  blur_ = 1 + static_cast<int64_t>(kTaper * kTaper * width / (2 * std::numbers::pi * cut));
}

double Total::TotalAt(int64_t place) const {
  return static_cast<double>(origin_ + Int128{spacing_} * place);
}

// Of so many `width_`ths of a turn, from -pi to pi.
double Total::Angle(Int128 turns) const {
  auto rest = static_cast<int64_t>(turns % width_);
  if (std::abs(rest) > width_ / 2) rest -= rest > 0 ? width_ : -width_;
  return 2 * std::numbers::pi * static_cast<double>(rest) / static_cast<double>(width_);
}

double Total::Series(int64_t place) const {
  double sum = 0;
  // The least terms first, for the sake of rounding.
  for (const Term& term : terms_ | std::views::reverse) {
    const double angle = Angle(Int128{term.frequency} * place);
    sum += term.weight.real() * std::sin(angle) - term.weight.imag() * std::cos(angle);
  }
  return sum;
}

double Total::AtMost(int64_t place) const {
  if (place < 0) return 0;
  if (place >= width_) return 1;
  return static_cast<double>(place + 1) / static_cast<double>(width_) + Series(place) -
         series_before_;
}

std::optional<Total> Total::SharperAbove(double limit) const {
  const double floor =
      limit - static_cast<double>(hands_ - 1) * static_cast<double>(steps_.back().size);
  // It is worth the work only if it at least halves the greatest loss.
  if (blur_ == 0 || floor >= 0 || 2 * floor <= static_cast<double>(steps_.front().size)) {
    return std::nullopt;
  }
  Steps sharper = {{static_cast<int64_t>(floor), 0}};
  for (const Step& step : steps_) {
    if (step.size > sharper.front().size) {
      sharper.push_back(step);
    } else {
      sharper.front().chance += step.chance;
    }
  }
  return Total(std::move(sharper), hands_, stop_);
}

Bounds Total::ChanceBehind() const {
  if (const std::optional<Total> sharper = SharperAbove(-1)) return sharper->ChanceBehind();
  if (steps_.front().size >= 0) return {0, 0};
  if (steps_.back().size < 0) return {1, 1};
  const auto place = static_cast<int64_t>(
      std::clamp<Int128>(FloorOfQuotient(-1 - origin_, spacing_), -1 - blur_, width_ + blur_));
  return {std::max(0.0, AtMost(place - blur_) - rounding_),
          std::min(1.0, AtMost(place + blur_) + rounding_)};
}

Bounds Total::Quantile(double level) const {
  int64_t below = -1;
  int64_t place = width_ - 1;
  while (place - below > 1 && !stop_.stop_requested()) {
    const int64_t middle = std::midpoint(below, place);
    (AtMost(middle) >= level ? place : below) = middle;
  }
  const auto count = static_cast<double>(hands_);
  const Bounds bounds = {
      std::max(TotalAt(place - blur_), count * static_cast<double>(steps_.front().size)),
      std::min(TotalAt(place + blur_), count * static_cast<double>(steps_.back().size))};
  const std::optional<Total> sharper = SharperAbove(bounds.low - 1);
  return sharper ? sharper->Quantile(level) : bounds;
}

}  // namespace oddswright::risk
