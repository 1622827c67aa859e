#include "core/baccarat/odds/linear_count.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/baccarat/odds/count_tags.h"
#include "core/baccarat/odds/shoe_list.h"

namespace oddswright::baccarat {
namespace {

using ByCard = std::array<double, kDeckCards>;

ByCard TagsByCard(std::span<const int> tags) {
  ByCard by_card{};
  for (int index = 0; index < kDeckCards; ++index) {
    by_card[index] = tags[CountOf(CardOfDeck(index), DetailOfCounts(tags.size()))];
  }
  return by_card;
}

double MeanProduct(const ByCard& a, const ByCard& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0) / kDeckCards;
}

ByCard AboutTheMean(ByCard numbers) {
  const double mean = std::accumulate(numbers.begin(), numbers.end(), 0.0) / kDeckCards;
  for (double& number : numbers) number -= mean;
  return numbers;
}

// One number for each of a shoe's counts, or none if the detail is too coarse for that.
std::vector<double> InDetail(const ByCard& numbers, Detail detail) {
  std::vector<double> counted(CountsIn(detail));
  const auto place = [&](int index) -> double& {
    return counted[CountOf(CardOfDeck(index), detail)];
  };
  for (int index = 0; index < kDeckCards; ++index) place(index) = numbers[index];
  for (int index = 0; index < kDeckCards; ++index) {
    if (place(index) != numbers[index]) return {};
  }
  return counted;
}

// The nearest of 1, 2, 5, 10, 20 ...
double RoundStep(double size) {
  double power = 1;
  while (size >= 7 * power) power *= 10;
  if (size < 1.5 * power) return power;
  return size < 3.2 * power ? 2 * power : 5 * power;
}

}  // namespace

LinearCount::LinearCount(const PreparedBet& bet, int64_t unit, int decks) : decks_(decks) {
  ShoeList shoes(Detail::kSuit);
  for (int removed = 0; removed <= kDeckCards; ++removed) {
    std::vector<int> counts(kDeckCards, decks);
    if (removed < kDeckCards) --counts[removed];
    shoes.Add(counts);
  }
  const std::vector<BetPrice> prices = bet.Price(shoes);
  const auto edge = [&](size_t shoe) {
    return Ratio(ToBigInt(prices[shoe].net), BigInt(Deals(shoes.cards(shoe))) * unit);
  };
  fresh_edge_ = edge(kDeckCards);
  for (int index = 0; index < kDeckCards; ++index) {
    effects_[index] = NearestDouble(edge(index) - fresh_edge_);
  }
}

std::vector<int> LinearCount::DeriveTags(int level) const {
  std::vector<double> effects = InDetail(effects_, Detail::kValue);
  if (!effects.empty()) {
    ValueEffects tens_first{};
    std::ranges::rotate_copy(effects, effects.end() - 1, tens_first.begin());
    const ValueTags best = BestTags(tens_first, level);
    std::vector<int> tags(kValues);
    std::ranges::rotate_copy(best, best.begin() + 1, tags.begin());
    return tags;
  }
  constexpr int kFinestLevel = 1000;
  constexpr double kGoodCorrelation = 0.98;
  effects = InDetail(effects_, Detail::kRank);
  if (effects.empty()) effects = InDetail(effects_, Detail::kSuit);
  const double largest = std::max(std::ranges::max(effects), -std::ranges::min(effects));
  std::vector<int> tags(effects.size());
  for (; level <= kFinestLevel; ++level) {
    std::ranges::transform(effects, tags.begin(), [&](double effect) {
      return static_cast<int>(std::lround(effect / largest * level));
    });
    if (std::reduce(tags.begin(), tags.end()) == 0 && Correlation(tags) >= kGoodCorrelation) break;
  }
  return tags;
}

std::optional<double> LinearCount::Correlation(std::span<const int> tags) const {
  const ByCard centred = AboutTheMean(TagsByCard(tags));
  const double scale = std::sqrt(MeanProduct(centred, centred) * MeanProduct(effects_, effects_));
  if (scale == 0) return std::nullopt;
  return std::clamp(MeanProduct(centred, effects_) / scale, -1.0, 1.0);
}

std::vector<double> LinearCount::UsefulTriggers(std::span<const int> tags) const {
  constexpr int kTriggers = 12;
  constexpr int kBelowBreakEven = 3;
  constexpr double kRarestCount = 30;  // In tags of the usual size.
  const ByCard by_card = TagsByCard(tags);
  const double tag_size = std::sqrt(MeanProduct(by_card, by_card));
  const double edge_per_count = decks_ * MeanProduct(by_card, effects_) / (tag_size * tag_size);
  double break_even = (kBelowBreakEven + 1) * tag_size;
  if (edge_per_count > 0) {
    break_even = std::clamp(-NearestDouble(fresh_edge_) / edge_per_count, -kRarestCount * tag_size,
                            kRarestCount * tag_size);
  }
  const double tenths = RoundStep(10 * std::max(tag_size, std::abs(break_even) / 5));
  const double first = std::round(10 * break_even / tenths) - kBelowBreakEven;
  std::vector<double> triggers(kTriggers);
  for (int i = 0; i < kTriggers; ++i) triggers[i] = (first + i) * tenths / 10;
  return triggers;
}

}  // namespace oddswright::baccarat
