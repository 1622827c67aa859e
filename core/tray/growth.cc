#include "core/tray/growth.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <limits>

#include "base/errors.h"
#include "core/tray/dealer.h"
#include "core/tray/game.h"

namespace oddswright::tray {

// The long-run chance of a round, by its bags opened and its bags earned.
class RoundChances {
 public:
  void Add(int opened, int earned, double chance) {
    std::vector<double>& row = chances_[opened];
    if (earned >= std::ssize(row)) row.resize(earned + 1);
    row[earned] += chance;
  }

  // The mean of value(opened, earned).
  double Mean(const auto& value) const {
    double mean = 0;
    for (int opened = 1; opened <= kCells; ++opened) {
      for (int earned = 0; earned < std::ssize(chances_[opened]); ++earned) {
        if (const double chance = chances_[opened][earned]; chance > 0) {
          mean += chance * value(opened, earned);
        }
      }
    }
    return mean;
  }

 private:
  std::array<std::vector<double>, kCells + 1> chances_;
};

namespace {

constexpr int kSampledRounds = 100'000;
constexpr double kInfinity = std::numeric_limits<double>::infinity();

// Plays on until the trays' chances settle. Some stay behind at each step, lest they cycle.
std::vector<double> LongRunTrays(const Chain& chain) {
  constexpr int kMostSteps = 1000;
  constexpr double kStaying = 0.0625;
  std::vector<double> chances(chain.size());
  chances[0] = 1;
  double change = 1;
  for (int step = 0; step < kMostSteps && change > 1e-10; ++step) {
    std::vector<double> next(chain.size());
    for (size_t tray = 0; tray < chain.size(); ++tray) {
      next[tray] += kStaying * chances[tray];
      const double leaving = (1 - kStaying) * chances[tray];
      for (const Move& move : chain[tray].back().moves) next[move.to] += leaving * move.chance;
    }
    change = 0;
    for (size_t tray = 0; tray < chain.size(); ++tray) {
      change += std::abs(next[tray] - chances[tray]);
    }
    chances = std::move(next);
  }
  return chances;
}

RoundChances ExactRounds(const Chain& chain) {
  const std::vector<double> trays = LongRunTrays(chain);
  RoundChances rounds;
  for (size_t tray = 0; tray < chain.size(); ++tray) {
    for (const Move& move : chain[tray].back().moves) {
      rounds.Add(move.opened, move.earned, trays[tray] * move.chance);
    }
  }
  return rounds;
}

RoundChances SampledRounds(const Rules& rules) {
  Supply supply(rules, /*seed=*/0, /*trial=*/0);
  Game game(rules, kSampledRounds * kCells);
  RoundChances rounds;
  for (int round = 0; round < kSampledRounds; ++round) {
    const Game before = game;
    supply.Deal(game);
    game.Settle();
    const int opened = game.opened() - before.opened();
    rounds.Add(opened, game.hand() - before.hand() + opened, 1.0 / kSampledRounds);
  }
  return rounds;
}

// The highest decay, found by halving, that does not raise the mean.
double DecayAt(double tilt, const RoundChances& rounds) {
  std::array<double, kCells + 1> by_opened{};
  for (int only = 1; only <= kCells; ++only) {
    by_opened[only] = rounds.Mean([&](int opened, int earned) {
      return opened == only ? std::exp(tilt * (earned - opened)) : 0;
    });
  }
  double decay = 0;
  for (int halvings = 1; halvings <= 24; ++halvings) {
    const double higher = decay + std::ldexp(tilt, -halvings);
    const double factor = std::exp(higher);
    double mean = 0;
    for (int opened = kCells; opened >= 1; --opened) mean = (mean + by_opened[opened]) * factor;
    if (mean <= 1) decay = higher;
  }
  return decay;
}

}  // namespace

absl::StatusOr<Growth> Growth::Exact(const Chain& chain) {
  return Of(ExactRounds(chain), /*sampled=*/false);
}

absl::StatusOr<Growth> Growth::Sampled(const Rules& rules) {
  return Of(SampledRounds(rules), /*sampled=*/true);
}

absl::StatusOr<Growth> Growth::Of(const RoundChances& rounds, bool sampled) {
  const double mean_opened = rounds.Mean([](int opened, int) { return opened; });
  const double ratio = rounds.Mean([](int, int earned) { return earned; }) / mean_opened;
  Growth growth;
  growth.earned_per_bag_ = ratio;
  if (sampled) {
    const double variance = rounds.Mean([&](int opened, int earned) {
      return (earned - ratio * opened) * (earned - ratio * opened);
    });
    growth.standard_error_ = std::sqrt(variance / kSampledRounds) / mean_opened;
  }
  const double doubt = 1e-9 + 4 * growth.standard_error_.value_or(0);
  if (ratio + doubt >= 1) {
    return InvalidField(
        "", fmt::format("they earn {:.3f}{} bags for each one opened, and at 1 or more a game need "
                        "not end; lower what they pay, add colours, or play from a box",
                        ratio, sampled ? fmt::format(" ± {:.3f}", doubt) : ""));
  }
  for (int step = -60; step <= 9; ++step) {
    const double tilt = std::exp2(step / 3.0);
    const double decay = DecayAt(tilt, rounds);
    if (decay == 0) break;
    growth.martingales_.push_back({tilt, decay});
  }
  return growth;
}

double Growth::Length(int bags, double chance) const {
  double length = kInfinity;
  for (const auto& [tilt, decay] : martingales_) {
    length = std::min(length, (tilt * bags - std::log(chance)) / decay);
  }
  return length;
}

double Growth::Hand(int bags, double chance) const {
  return martingales_.empty() ? kInfinity : bags - std::log(chance) / martingales_.back().tilt;
}

int LongestGame(const Rules& rules, const std::optional<Growth>& growth) {
  constexpr double kShortest = 1000;
  const double bound = growth ? growth->Length(rules.bags(), 1e-20)
                              : rules.total_shares() / NearestDouble(1 - rules.hidden_chance());
  int longest = static_cast<int>(std::clamp<double>(2 * bound, kShortest, kLongestGame));
  // The growth does not see that small hands, which clear the tray more often, can earn faster than
  // full deals. Some games that are played ahead do.
  constexpr int kPilotGames = 100;
  constexpr int kPilotMargin = 16;
  const Dealer pilot(rules, kLongestGame);
  for (int trial = 0; growth && trial < kPilotGames && longest < kLongestGame; ++trial) {
    longest = std::max(longest, kPilotMargin * pilot.Play(/*seed=*/0, trial).bags);
  }
  return std::min(static_cast<int>(std::bit_ceil(static_cast<unsigned>(longest))), kLongestGame);
}

}  // namespace oddswright::tray
