#include "core/risk/rebate.h"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>
#include <utility>
#include <vector>

#include "base/errors.h"
#include "base/status_macros.h"
#include "core/math/int128.h"

namespace oddswright::risk {
namespace {

constexpr int64_t kMostRebateWork = 1'500'000'000;
constexpr int64_t kMostResults = 4'000'000;  // 32 MB in each list.
constexpr int kWorkInASweep = 3;             // For each result and step.

// The mean distance from zero of the total of any number of hands, to a few parts in a hundred. It
// is 2 / pi times the integral of (1 - the real part of its characteristic function) / t^2.
class MeanDistance {
 public:
  explicit MeanDistance(const Steps& steps) {
    for (int point = 0; point < kPoints; ++point) {
      const double t = std::numbers::pi * std::exp(-(point + 0.5) * kLogStep);
      std::complex<double> wave;
      for (const auto [size, chance] : steps) {
        wave += std::polar(chance, t * static_cast<double>(size));
      }
      log_waves_.emplace_back(t, std::log(wave));
    }
  }

  double After(double hands) const {
    double sum = 0;
    for (const auto& [t, log_wave] : log_waves_) sum += (1 - std::exp(hands * log_wave).real()) / t;
    return 2 / std::numbers::pi * kLogStep * sum;
  }

 private:
  // Down to waves that are far longer than kMostResults.
  static constexpr int kPoints = 400;
  static constexpr double kLogStep = 0.05;

  std::vector<std::pair<double, std::complex<double>>> log_waves_;
};

class Trip {
 public:
  Trip(const Steps& house_steps, double share, std::stop_token stop)
      : steps_(Mirrored(house_steps)), mean_(Mean(steps_)), share_(share), stop_(std::move(stop)) {}

  absl::StatusOr<Rebate> Analyze() {
    RETURN_IF_ERROR(Forecast());
    RETURN_IF_ERROR(FindWhenToQuit());
    Rebate rebate{.gain = Premium(0)};
    if (rebate.gain > 0) rebate.plays_on = {static_cast<double>(from_), static_cast<double>(to_)};
    for (int64_t hands = 16; rebate.least_hands == 0; hands *= 2) {
      RETURN_IF_ERROR(FindLeastPlay(hands, rebate));
    }
    return rebate;
  }

 private:
  absl::Status CheckBudget(double results, double work) const {
    if (results <= kMostResults && work <= kMostRebateWork) return CheckNotStopped(stop_);
    return InvalidField("",
                        "the bettor's trips can go too many ways to be worked out; give a smaller "
                        "share or rounder stakes, or leave out a bet with a vast prize");
  }

  absl::Status Spend(int64_t results, int64_t work) {
    work_ += work * std::ssize(steps_);
    return CheckBudget(static_cast<double>(results), static_cast<double>(work_));
  }

  // Refuses at once what is well past the budget. While a trip of so many hands still gains, both
  // searches must go that far, and he plays on over about its mean distance from even. Premiums
  // take four sweeps a hand to settle, or far fewer if he only drifts down, waiting for a jackpot.
  absl::Status Forecast() const {
    const MeanDistance distance(steps_);
    const auto worst = static_cast<double>(-steps_.front().size);
    for (double hands = 1;; hands = std::ceil(1.1 * hands)) {
      const double range = distance.After(hands);
      if (share_ * (range - hands * mean_) / 2 <= -hands * mean_) return absl::OkStatus();
      const double sweeps = hands * (range < 3 * distance.After(hands / 4) ? 4 : 0.5);
      const double sweeping = sweeps * kWorkInASweep * range * static_cast<double>(steps_.size());
      RETURN_IF_ERROR(CheckBudget(hands * worst, sweeping + hands * hands * worst));
    }
  }

  double Refund(int64_t result) const {
    return share_ * static_cast<double>(std::max<int64_t>(-result, 0));
  }

  // What playing on at his best is worth, over quitting with this result.
  double Premium(int64_t result) const {
    if (result < from_ || result > to_) return 0;
    return result < 0 ? behind_[-1 - result] : ahead_[result];
  }

  double PremiumOfOneMore(int64_t result) const {
    double premium = mean_;
    for (const auto [size, chance] : steps_) {
      premium += chance * (Refund(result + size) - Refund(result) + Premium(result + size));
    }
    return premium;
  }

  // Premiums rise from zero to their limit. They fall away on both sides of an even result, so
  // where he plays on is one range, which grows for as long as its neighbours are worth it.
  absl::Status FindWhenToQuit() {
    constexpr double kSettled = 1e-14;
    constexpr double kIndifferent = 1e-10;  // Of the edge. If it makes no difference, he quits.
    for (double rise = 1; rise > kSettled * Premium(0);) {
      rise = 0;
      const auto improve = [&](int64_t result, std::vector<double>& side, size_t index) {
        const double premium = PremiumOfOneMore(result);
        if (index == side.size()) {
          if (premium <= kIndifferent * -mean_ || std::ssize(side) > kMostResults) return false;
          side.push_back(0);
          (result < 0 ? from_ : to_) = result;
        }
        rise = std::max(rise, premium - side[index]);
        side[index] = std::max(side[index], premium);
        return true;
      };
      for (int64_t i = 0; improve(i, ahead_, i);) ++i;
      for (int64_t i = 0; improve(-1 - i, behind_, i);) ++i;
      RETURN_IF_ERROR(Spend(to_ - from_, kWorkInASweep * (to_ - from_)));
    }
    return absl::OkStatus();
  }

  // Follows the chances of his results for up to so many hands. His worth per hand only falls, so
  // the first number of hands that leaves him behind is the least.
  absl::Status FindLeastPlay(int64_t most_hands, Rebate& rebate) {
    constexpr double kNoChance = 1e-30;
    const int64_t worst = -steps_.front().size;
    const Int128 depth = Int128{most_hands} * worst;
    RETURN_IF_ERROR(Spend(static_cast<int64_t>(std::min<Int128>(depth + to_, kMaxSpan)), 0));
    // The list slides down by the worst step on each hand. Whoever is beyond its end cannot come
    // back to where there is a refund or a premium.
    const int64_t size = static_cast<int64_t>(depth) + to_ + 2;
    std::vector<double> chances(size);
    chances[0] = 1;
    for (int64_t hands = 1; hands <= most_hands; ++hands) {
      int64_t possible = 0;
      for (int64_t i = size - 1; i >= 0; --i) {
        const double chance = std::exchange(chances[i], 0);
        if (chance < kNoChance) continue;
        ++possible;
        for (const Step& step : steps_) {
          if (i + step.size + worst < size) chances[i + step.size + worst] += chance * step.chance;
        }
      }
      double worth = mean_ * static_cast<double>(hands);
      double premium = 0;
      for (int64_t result = -hands * worst; result <= to_ || result < 0; ++result) {
        worth += chances[result + hands * worst] * Refund(result);
        premium += chances[result + hands * worst] * Premium(result);
      }
      if (worth < 0 && rebate.least_fixed_hands == 0) rebate.least_fixed_hands = hands;
      if (worth + premium < 0) {
        rebate.least_hands = hands;
        break;
      }
      RETURN_IF_ERROR(Spend(size, possible + size / std::ssize(steps_)));
    }
    return absl::OkStatus();
  }

  Steps steps_;  // The bettor's.
  double mean_;
  double share_;
  std::stop_token stop_;
  int64_t work_ = 0;

  int64_t from_ = 0;
  int64_t to_ = -1;
  std::vector<double> ahead_;   // The premiums from 0 up,
  std::vector<double> behind_;  // and from -1 down.
};

}  // namespace

absl::StatusOr<Rebate> AnalyzeRebate(const Steps& steps, double share,
                                     const std::stop_token& stop) {
  return Trip(steps, share, stop).Analyze();
}

}  // namespace oddswright::risk
