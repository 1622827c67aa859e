#include "core/roadmap/pattern_chance.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <utility>
#include <vector>

namespace oddswright::roadmap {
namespace {

constexpr double kNegligible = 1e-250;

double Sum(const std::vector<double>& terms) {
  return std::accumulate(terms.begin(), terms.end(), 0.0);
}

double DragonChance(const FairShoe& shoe, int length) {
  // live[s][i]: no dragon yet, and side s is on a streak of i + 1.
  std::array<std::vector<double>, 2> live = {std::vector<double>(length),
                                             std::vector<double>(length)};
  std::array<double, 2> may_start = {1, 1};
  double chance = 0;
  for (int decision = 0; decision < shoe.decisions; ++decision) {
    for (const int s : {0, 1}) {
      const double wins = shoe.ChanceOf(static_cast<Side>(s));
      for (int i = length - 1; i > 0; --i) live[s][i] = live[s][i - 1] * wins;
      live[s][0] = may_start[s] * wins;
      chance += std::exchange(live[s].back(), 0);
    }
    may_start = {Sum(live[1]), Sum(live[0])};
  }
  return chance;
}

// The ways to reach some decision without having shown a rhythm, with a streak of one side ending
// there. A weight is the chance of the decisions so far: the next streak pays for the change.
struct Endings {
  explicit Endings(int length) : by_run{std::vector<double>(length), std::vector<double>(length)} {}

  double Total() const { return Sum(by_run[0]) + Sum(by_run[1]) + longer; }

  std::array<std::vector<double>, 2> by_run;  // [streak's length - 1][streaks that fit]
  double longer = 0;                          // A streak of three or more, or none yet.
};

// Sets the endings of `after` in a streak of `length` (1 or 2) that follows `before` and has the
// chance `weight`. Returns the weight of those in which it completes the rhythm.
double AppendShortStreak(Pattern rhythm, const Endings& before, int length, double weight,
                         Endings& after) {
  std::vector<double>& by_run = after.by_run[length - 1];
  const int runs = static_cast<int>(by_run.size());
  std::fill(by_run.begin(), by_run.end(), 0);
  double complete = 0;
  const auto add = [&](int run, int previous, double ways) {
    const int next = RunAfter(rhythm, run, previous, length);
    (next < runs ? by_run[next] : complete) += ways * weight;
  };
  add(0, 0, before.longer);
  for (const int previous : {1, 2}) {
    for (int run = 0; run < runs; ++run) add(run, previous, before.by_run[previous - 1][run]);
  }
  return complete;
}

double RhythmChance(const FairShoe& shoe, Pattern rhythm, int length) {
  // The endings of each side at the last four decisions; all are empty before the start.
  constexpr int kKept = 4;
  std::vector<Endings> kept(2 * kKept, Endings(length));
  const auto at = [&](int decision, Side side) -> Endings& {
    return kept[2 * ((decision + kKept) % kKept) + static_cast<int>(side)];
  };
  at(0, Side::kBanker).longer = at(0, Side::kPlayer).longer = 1;

  double chance = 0;
  for (int i = 1; i <= shoe.decisions; ++i) {
    for (const Side side : {Side::kBanker, Side::kPlayer}) {
      const Side other = Opposite(side);
      const double p = shoe.ChanceOf(side);
      Endings& now = at(i, side);
      const double complete = AppendShortStreak(rhythm, at(i - 1, other), 1, p, now) +
                              AppendShortStreak(rhythm, at(i - 2, other), 2, p * p, now);
      chance += complete * (i == shoe.decisions ? 1 : shoe.ChanceOf(other));
      now.longer = i < 3 ? 0 : at(i - 1, side).longer * p + at(i - 3, other).Total() * p * p * p;
    }
  }
  return chance;
}

}  // namespace

double PatternChance(const FairShoe& shoe, Pattern pattern, int length) {
  // A pattern fixes at least `length` decisions, in one of four ways at each place.
  const double likelier = std::max(shoe.banker_share, 1 - shoe.banker_share);
  if (length > shoe.decisions || 4.0 * shoe.decisions * std::pow(likelier, length) < kNegligible) {
    return 0;
  }
  return std::min(1.0, pattern == Pattern::kDragon ? DragonChance(shoe, length)
                                                   : RhythmChance(shoe, pattern, length));
}

double ExpectedStreaks(const FairShoe& shoe, Side side, int length) {
  if (length >= shoe.decisions) return ExpectedStreaksFrom(shoe, side, length);
  const double other = shoe.ChanceOf(Opposite(side));
  return std::pow(shoe.ChanceOf(side), length) * other *
         (2 + (shoe.decisions - length - 1) * other);
}

double ExpectedStreaksFrom(const FairShoe& shoe, Side side, int length) {
  if (length > shoe.decisions) return 0;
  return std::pow(shoe.ChanceOf(side), length) *
         (1 + (shoe.decisions - length) * shoe.ChanceOf(Opposite(side)));
}

}  // namespace oddswright::roadmap
