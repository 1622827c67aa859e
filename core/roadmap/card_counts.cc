#include "core/roadmap/card_counts.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/roadmap/randomness.h"
#include "core/stats/tails.h"

namespace oddswright::roadmap {
namespace {

constexpr std::array<std::string_view, 18> kGroupNames = {
    "tens and faces", "aces", "twos",  "threes", "fours", "fives", "sixes",    "sevens", "eights",
    "nines",          "tens", "jacks", "queens", "kings", "clubs", "diamonds", "hearts", "spades"};

// Where a fair shoe ends depends on its cards, which moves a rank's mean count: by up to 0.03
// cards, if shoes have a fixed number of hands. A long log would show that, so this much is
// excused.
constexpr double kCutCardAllowance = 0.05;

// A hypergeometric count is a sum of independent trials, and none of those sums is more skewed than
// the Poisson count of the same variance. So its tail serves for short logs as well as long ones.
double TailBeyond(double excess, double variance) {
  return excess > 0 ? PoissonUpperTail(variance + excess, variance) : 1;
}

double LeastExcessWith(double tail, double variance) {
  double too_little = 0;
  double enough = 10 * (std::sqrt(variance) + 2);
  while (enough - too_little > 1e-6 * enough && enough > 1e-6) {
    const double middle = (too_little + enough) / 2;
    (TailBeyond(middle, variance) < tail ? enough : too_little) = middle;
  }
  return enough;
}

// Whether two groups have a card in common. A rank and a suit are never compared.
bool Overlap(int group, int other) {
  const auto [low, high] = std::minmax(group, other);
  return low == high ||
         (low == baccarat::kAnyTen && high >= baccarat::kValues && high <= baccarat::kRanks);
}

}  // namespace

void CardCounts::Add(const LoggedHand& hand) {
  if (std::exchange(shoe_number_, hand.place.shoe) != hand.place.shoe) EndShoe();
  hand.ForEachCard([this](baccarat::Card card) {
    ++shoe_.cards;
    shoe_.suits_known &= card.suit != baccarat::Suit::kUnknown;
    tens_told_apart_ &= card.rank != baccarat::kAnyTen;
    ++shoe_.counts[card.value()];
    if (card.rank >= baccarat::kValues) ++shoe_.counts[card.rank];
    if (card.suit != baccarat::Suit::kUnknown) {
      ++shoe_.counts[kFirstSuit + static_cast<int>(card.suit) - 1];
    }
  });
}

bool CardCounts::Allows(CardTest test) const {
  return totals_[test == CardTest::kRanks ? 0 : kFirstSuit].shoes > 0;
}

std::vector<CardCount> CardCounts::Run(CardTest test, double alarm_level) const {
  const std::vector<int> groups = GroupsOf(test);
  const auto tails = static_cast<double>(2 * groups.size());
  std::array<CardCount, kGroups> by_group{};
  std::vector<int> open = groups;
  double other_cards = totals_[groups.front()].shoes * cards_in_shoe_;
  double other_expected = other_cards;
  while (!open.empty()) {
    for (const int group : open) {
      by_group[group] = Judge(group, other_cards / other_expected, tails, alarm_level);
    }
    const int worst = *std::ranges::max_element(open, {}, [&](int group) {
      const double excess =
          static_cast<double>(by_group[group].observed) - by_group[group].expected;
      return excess * excess / (ShareOf(group) * (1 - ShareOf(group)));
    });
    if (by_group[worst].p_value >= alarm_level) break;
    other_cards -= static_cast<double>(totals_[worst].observed);
    other_expected -= ShareOf(worst) * cards_in_shoe_ * totals_[worst].shoes;
    std::erase_if(open, [worst](int group) { return Overlap(group, worst); });
  }
  std::vector<CardCount> counts;
  counts.reserve(groups.size());
  for (const int group : groups) counts.push_back(by_group[group]);
  return counts;
}

std::vector<int> CardCounts::GroupsOf(CardTest test) const {
  const bool of_ranks = test == CardTest::kRanks;
  const int end = !of_ranks ? kGroups : tens_told_apart_ ? kFirstSuit : baccarat::kValues;
  std::vector<int> groups;
  for (int group = of_ranks ? 1 : kFirstSuit; group < end; ++group) groups.push_back(group);
  if (of_ranks) groups.push_back(baccarat::kAnyTen);
  return groups;
}

CardCount CardCounts::Judge(int group, double scale, double tails, double alarm_level) const {
  const auto& [observed, shoes, variance] = totals_[group];
  const double expected = scale * ShareOf(group) * cards_in_shoe_ * shoes;
  const double allowance = kCutCardAllowance * shoes;
  const double excess = std::abs(static_cast<double>(observed) - expected) - allowance;
  const double detectable = allowance + LeastExcessWith(alarm_level / tails, variance) +
                            NormalQuantile(kPower) * std::sqrt(variance);
  return {kGroupNames[group], observed, expected,
          std::min(1.0, tails * TailBeyond(excess, variance)),
          detectable / (shoes * (1 - ShareOf(group)))};
}

double CardCounts::ShareOf(int group) {
  if (group >= kFirstSuit) return 1.0 / baccarat::kSuits;
  return (group == baccarat::kAnyTen ? 4.0 : 1.0) / baccarat::kRanks;
}

// More cards than a shoe holds came from several, and vary no more than if each were put back.
void CardCounts::EndShoe() {
  const auto dealt = static_cast<double>(shoe_.cards);
  const double unseen =
      dealt > cards_in_shoe_ ? 1 : (cards_in_shoe_ - dealt) / (cards_in_shoe_ - 1);
  for (int group = 0; group < (shoe_.suits_known ? kGroups : kFirstSuit); ++group) {
    totals_[group].observed += shoe_.counts[group];
    totals_[group].shoes += dealt / cards_in_shoe_;
    totals_[group].variance += dealt * ShareOf(group) * (1 - ShareOf(group)) * unseen;
  }
  shoe_ = {};
}

}  // namespace oddswright::roadmap
