#include "core/baccarat/odds/count_tags.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <vector>

namespace oddswright::baccarat {
namespace {

constexpr int RanksWorth(int value) { return value == 0 ? 4 : 1; }

template <typename Number>
ValueEffects Centred(const std::array<Number, kValues>& numbers) {
  double sum = 0;
  for (int value = 0; value < kValues; ++value) sum += 1.0 * RanksWorth(value) * numbers[value];
  ValueEffects centred{};
  for (int value = 0; value < kValues; ++value) centred[value] = numbers[value] - sum / kRanks;
  return centred;
}

double Dot(const ValueEffects& a, const ValueEffects& b) {
  double sum = 0;
  for (int value = 0; value < kValues; ++value) sum += RanksWorth(value) * a[value] * b[value];
  return sum;
}

// Tags for the values so far, and their sums over a suit.
struct Choice {
  ValueTags tags{};
  int sum = 0;
  int squares = 0;
  double dot = 0;  // With the effects.
};

// Gives `value` each tag in turn. Of choices with one sum and one sum of squares, only that with
// the greatest dot product can lead to the best correlation; nor can any that the later values are
// too few to balance.
std::vector<Choice> Extend(const std::vector<Choice>& choices, int value, double effect,
                           int level) {
  const int reach = (kValues - 1 - value) * level;
  const int max_squares = kRanks * level * level;
  std::vector<int> places(static_cast<size_t>(2 * reach + 1) * (max_squares + 1), -1);
  std::vector<Choice> extended;
  for (const Choice& choice : choices) {
    for (int tag = -level; tag <= level; ++tag) {
      const int weighted = RanksWorth(value) * tag;
      Choice next = {choice.tags, choice.sum + weighted, choice.squares + weighted * tag,
                     choice.dot + weighted * effect};
      if (std::abs(next.sum) > reach) continue;
      next.tags[value] = tag;
      int& place = places[(next.sum + reach) * (max_squares + 1) + next.squares];
      if (place < 0) {
        place = static_cast<int>(extended.size());
        extended.push_back(next);
      } else if (next.dot > extended[place].dot) {
        extended[place] = next;
      }
    }
  }
  return extended;
}

}  // namespace

std::optional<double> TagCorrelation(const ValueTags& tags, const ValueEffects& effects) {
  const ValueEffects x = Centred(tags);
  const ValueEffects y = Centred(effects);
  const double scale = std::sqrt(Dot(x, x) * Dot(y, y));
  if (scale == 0) return std::nullopt;
  return std::clamp(Dot(x, y) / scale, -1.0, 1.0);
}

ValueTags BestTags(const ValueEffects& effects, int level) {
  std::vector<Choice> choices(1);
  for (int value = 0; value < kValues; ++value) {
    choices = Extend(choices, value, effects[value], level);
  }
  std::ranges::sort(choices, {}, &Choice::squares);
  // A multiple of some tags must not beat them by a rounding error.
  constexpr double kMargin = 1 + 1e-12;
  ValueTags best{};
  double best_score = 0;
  for (const Choice& choice : choices) {
    const double score = choice.squares == 0 ? 0 : choice.dot / std::sqrt(choice.squares);
    if (score <= best_score * kMargin) continue;
    best = choice.tags;
    best_score = score;
  }
  return best;
}

}  // namespace oddswright::baccarat
