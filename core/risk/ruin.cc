#include "core/risk/ruin.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <utility>
#include <vector>

#include "core/risk/total.h"

namespace oddswright::risk {
namespace {

constexpr double kMostBankrolls = 4e6;  // 64 MB.

// A bankroll whose own risk is this share of the one sought counts as safe.
constexpr double kNegligibleShare = 1e-7;

// The share of the risk with which roundings may add up to more than is allowed for.
constexpr double kShareOfRounding = 0.01;

// The rate at which exp(rate * losses) neither grows nor shrinks. Each further unit of bankroll
// cuts the risk by that rate. The losses have a negative mean, and some are positive.
double LundbergRate(const Steps& losses) {
  double low = 0;
  double high = -std::log(losses.back().chance) / static_cast<double>(losses.back().size);
  for (int i = 0; i < 100; ++i) {
    const double middle = std::midpoint(low, high);
    (LogGrowth(losses, middle) > 0 ? high : low) = middle;
  }
  return low;
}

// Any less is too little: its risk for ever is at least exp(-rate * (bankroll + worst)), and that
// of ruin only after these hands at most exp(-rate * bankroll / 2) * late.
double TooLittleInTheLongRun(const Steps& losses, int64_t hands, double risk) {
  const double rate = LundbergRate(losses);
  const double overshoot = std::exp(-rate * static_cast<double>(losses.back().size));
  const double late = std::exp(static_cast<double>(hands) * LogGrowth(losses, rate / 2));
  const double root = (late + std::sqrt(late * late + 4 * overshoot * risk)) / (2 * overshoot);
  return std::floor(-2 * std::log(root) / rate);
}

Bounds BoundBankroll(const Steps& steps, int64_t hands, double risk, const std::stop_token& stop) {
  constexpr double kShareOfRallies = 0.001;
  const Steps losses = Mirrored(steps);
  const Total total(steps, hands, stop);
  // Whoever ends below zero was ruined, and whoever was ruined ends below a rally's height.
  Bounds bounds = {
      std::max(0.0, -total.Quantile(std::nextafter(risk, 1.0)).high),
      std::min(Reach(losses, hands, risk), Reach(steps, hands - 1, kShareOfRallies) -
                                               total.Quantile(risk * (1 - kShareOfRallies)).low)};
  if (Mean(steps) > 0) {
    bounds.low = std::max(bounds.low, TooLittleInTheLongRun(losses, hands, risk));
    bounds.high = std::min(bounds.high, BankrollForEver(steps, risk).high);
  }
  bounds.high = std::max(bounds.low, std::floor(bounds.high));
  return bounds;
}

// The chance of lasting so many hands, for each bankroll up to `safe`. A greater one always lasts.
std::vector<double> ChancesOfLasting(const Steps& steps, int64_t hands, int64_t safe,
                                     const std::stop_token& stop) {
  constexpr double kAboveDenormals = 1e-200;
  std::vector<double> lasting(safe + 1, 1.0);
  std::vector<double> longer(safe + 1);
  for (int64_t hand = 0; hand < hands && !stop.stop_requested(); ++hand) {
    std::ranges::fill(longer, kAboveDenormals);
    for (const auto [size, chance] : steps) {
      const int64_t end = std::clamp<int64_t>(safe + 1 - size, 0, safe + 1);
      for (int64_t i = std::max<int64_t>(-size, 0); i < end; ++i) {
        longer[i] += chance * lasting[i + size];
      }
      for (int64_t i = end; i <= safe; ++i) longer[i] += chance;
    }
    lasting.swap(longer);
  }
  return lasting;
}

// Takes out the losses that are greater than this, and gives their chance.
double RemoveLossesAbove(double most, Steps& steps) {
  double removed = 0;
  std::erase_if(steps, [&](const Step& step) {
    const bool is_above = static_cast<double>(-step.size) > most;
    if (is_above) removed += step.chance;
    return is_above;
  });
  for (Step& step : steps) step.chance /= 1 - removed;
  return removed;
}

// Steps that are each rounded up or down at random, so as to keep their mean.
struct Rounded {
  Rounded(const Steps& exact, int64_t size_of_grain) : grain(size_of_grain) {
    std::map<int64_t, double> by_size;
    std::map<int64_t, double> by_error;
    for (const auto [size, chance] : exact) {
      const int64_t rest = (size % grain + grain) % grain;
      const double up = static_cast<double>(rest) / static_cast<double>(grain);
      for (const auto& [error, share] : {std::pair(-rest, 1 - up), {grain - rest, up}}) {
        if (share == 0) continue;
        by_size[(size + error) / grain] += chance * share;
        by_error[error] += chance * share;
        variance += chance * share * std::pow(error, 2);
      }
    }
    for (const auto& [size, chance] : by_size) steps.push_back({size, chance});
    for (const auto& [error, chance] : by_error) errors.push_back({error, chance});
  }

  int64_t grain;
  Steps steps;   // In grains.
  Steps errors;  // What the rounding adds.
  double variance = 0;
};

// A grain that the common steps nearly fit does far less harm than its neighbours.
Rounded RoundedToAtLeast(const Steps& steps, int64_t grain) {
  constexpr int64_t kMostTries = 200;
  Rounded best(steps, grain);
  for (int64_t more = 1; more < std::min(grain, kMostTries); ++more) {
    Rounded other(steps, grain + more);
    if (other.variance < best.variance) best = std::move(other);
  }
  return best;
}

// Goes through the hands one by one. If that is too much work it rounds the steps, and allows for
// as much as the roundings can add up to.
Bounds Narrowed(const Bounds& known, Steps steps, int64_t hands, double risk,
                const std::stop_token& stop, double most_work) {
  const auto count = static_cast<double>(hands);
  const auto richest = [&](double bankroll, const Steps& of) {
    return bankroll + std::max(0.0, count * static_cast<double>(of.back().size));
  };
  // A loss that no bankroll in question could ever meet is only a chance of ruin on each hand.
  const double fatal = RemoveLossesAbove(richest(known.high, steps), steps);
  const double rest = 1 - (1 - risk) / std::exp(count * std::log1p(-fatal));
  if (rest <= 0) return known;
  const auto safe = [&](double bankroll, const Steps& of) {
    return std::min(richest(bankroll, of), Reach(Mirrored(of), hands, rest * kNegligibleShare));
  };

  const double excess =
      safe(known.high, steps) *
      std::max(count * static_cast<double>(steps.size() + 1) / most_work, 1 / kMostBankrolls);
  if (excess > std::min(known.high, double{kMaxSpan})) return known;
  const Rounded rounded =
      RoundedToAtLeast(steps, excess <= 1 ? 1 : static_cast<int64_t>(2 * excess));
  const auto grain = static_cast<double>(rounded.grain);
  const double slack = grain == 1 ? 0 : rest * kShareOfRounding;
  const double added = Reach(rounded.errors, hands, slack);
  const double taken = Reach(Mirrored(rounded.errors), hands, slack);
  if (added + taken >= known.high - known.low) return known;

  const double most = safe((known.high + added) / grain + 1, rounded.steps);
  const std::vector<double> lasting =
      ChancesOfLasting(rounded.steps, hands, static_cast<int64_t>(most), stop);
  const auto least_for = [&](double chance) {
    return grain *
           static_cast<double>(std::ranges::lower_bound(lasting, 1 - chance) - lasting.begin());
  };
  return {std::max(known.low, std::ceil(least_for(rest + slack) - taken)),
          std::min(known.high, std::floor(least_for(rest - slack) + added))};
}

}  // namespace

Bounds Bankroll(const Steps& steps, int64_t hands, double risk, const std::stop_token& stop,
                double most_work) {
  if (steps.front().size >= 0) return {0, 0};
  const Bounds bounds = BoundBankroll(steps, hands, risk, stop);
  if (bounds.low == bounds.high || stop.stop_requested()) return bounds;
  return Narrowed(bounds, steps, hands, risk, stop, most_work);
}

Bounds BankrollForEver(const Steps& steps, double risk) {
  if (steps.front().size >= 0) return {0, 0};
  // Ruin ends from 1 to the worst hand below zero.
  const double depth = std::ceil(-std::log(risk) / LundbergRate(Mirrored(steps)));
  return {std::max(0.0, depth + static_cast<double>(steps.front().size)), depth - 1};
}

}  // namespace oddswright::risk
