#include <gmock/gmock.h>

#include <algorithm>
#include <set>
#include <vector>

#include "core/bingo/cards/chance.h"
#include "core/bingo/cards/inspection.h"
#include "core/bingo/cards/similarity.h"
#include "core/stats/goodness_of_fit.h"
#include "tests/core/bingo/cards/card_sets.h"

namespace oddswright::bingo {
namespace {

using test::Must;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

int SharedNumbers(const Card& one, const Card& other) {
  int shared = 0;
  for (const int number : one.numbers()) {
    if (number != 0) shared += static_cast<int>(std::ranges::count(other.numbers(), number));
  }
  return shared;
}

Card WithNumber(const Card& card, int cell, int number) {
  Card::Numbers numbers = card.numbers();
  numbers[cell] = static_cast<uint8_t>(number);
  return Card::Dealt(numbers);
}

TEST(ChanceTest, GivesTheKnownFiguresFor75Balls) {
  EXPECT_EQ(OverlapByChance({}).Mean(), Ratio(116, 15));
  EXPECT_NEAR(RowVarianceByChance({}).get_d(), 487.25, 0.005);
}

TEST(ChanceTest, IsWhatLargeRandomSetsApproach) {
  for (const Format& format : AllFormats()) {
    const std::vector<Card> cards = MakeCards(format, Dealing::kIndependent, 40'000, 1);
    const NumberUsage usage = UsageOf(format, cards);
    const Distribution overlap = OverlapByChance(format);
    EXPECT_NEAR(usage.MeanOverlap()->get_d(), overlap.Mean().get_d(), 0.001);
    EXPECT_NEAR(usage.RowVariance()->get_d() / RowVarianceByChance(format).get_d(), 1, 0.005);

    std::vector<Int128> counts(overlap.size());
    std::vector<double> chances(overlap.size());
    for (size_t i = 0; i < cards.size(); i += 2) ++counts[SharedNumbers(cards[i], cards[i + 1])];
    for (int shared = 0; shared < overlap.size(); ++shared) {
      chances[shared] = overlap.Chance(shared).get_d();
    }
    EXPECT_GT(GoodnessOfFit(counts, chances)->p_value, 1e-4) << format.balls();
  }
}

TEST(ChanceTest, TwoTicketsShareAllTheirNumbersAsRarelyAsTheirLayoutsImply) {
  // No more than 1710 of the published 3,669,688,706,217,187,500 tickets have one set of numbers.
  const double chance = OverlapByChance(Tickets()).Chance(15).get_d();
  EXPECT_GT(chance * 3'669'688'706'217'187'500.0, 90);
  EXPECT_LT(chance * 3'669'688'706'217'187'500.0, 1710);
}

TEST(UniformityTest, PValuesOfRandomSetsAreUniform) {
  for (const Format& format : {Format(), Must(Format::Create(30)), Tickets()}) {
    std::vector<Int128> deciles(10);
    for (uint64_t seed = 0; seed < 2000; ++seed) {
      const NumberUsage usage = UsageOf(format, MakeCards(format, Dealing::kIndependent, 50, seed));
      ++deciles[static_cast<int>(usage.TestUniformity().overall.chi_square.p_value * 9.999999)];
    }
    EXPECT_GT(GoodnessOfFit(deciles, std::vector(10, 0.1))->p_value, 1e-3) << format.balls();
  }
}

TEST(UniformityTest, IsPearsonsStatisticCorrectedForDrawingWithoutReplacement) {
  const NumberUsage usage = UsageOf({}, MakeCards({}, Dealing::kIndependent, 30, 2));
  double pearson = 0;
  for (int ball = 31; ball <= 45; ++ball) {
    const double excess = static_cast<double>(usage.uses(ball)) - 8;
    pearson += excess * excess / 8;
  }
  const Uniformity tests = usage.TestUniformity();
  EXPECT_NEAR(tests.columns[2].chi_square.statistic, pearson * 14 / 11, 1e-9);
  EXPECT_EQ(tests.columns[2].chi_square.degrees_of_freedom, 14);
  EXPECT_EQ(tests.overall.chi_square.degrees_of_freedom, 70);
}

TEST(UniformityTest, CatchesAPlantedBiasInItsColumn) {
  for (const Format& format : {Format(), Tickets()}) {
    std::vector<Card> cards = MakeCards(format, Dealing::kIndependent, 1000, 3);
    for (size_t i = 0; i < cards.size(); i += 4) {
      const int first = cards[i].number(0);
      if (format.ColumnOf(first) != 0 || std::ranges::count(cards[i].numbers(), 7) > 0) continue;
      cards[i] = WithNumber(cards[i], 0, 7);
    }
    const Uniformity tests = UsageOf(format, cards).TestUniformity();
    EXPECT_EQ(tests.overall.verdict, Evenness::kUneven);
    EXPECT_EQ(tests.columns[0].verdict, Evenness::kUneven);
    EXPECT_EQ(tests.columns[1].verdict, Evenness::kConsistentWithChance);
  }
}

TEST(UniformityTest, CallsBalancedSetsMoreEvenThanChanceUnlessTheyAreTiny) {
  const auto verdict = [](const Format& format, int count) {
    return UsageOf(format, MakeCards(format, Dealing::kBalanced, count, 4))
        .TestUniformity()
        .overall.verdict;
  };
  for (const Format& format : AllFormats()) {
    EXPECT_EQ(verdict(format, 0), Evenness::kTooFewCards);
    EXPECT_EQ(verdict(format, 11), Evenness::kTooFewCards);
    EXPECT_EQ(verdict(format, 15), Evenness::kMoreEvenThanChance);
    EXPECT_EQ(verdict(format, 50), Evenness::kMoreEvenThanChance);
  }
}

TEST(SimilarityTest, AgreesWithComparingEveryPairDirectly) {
  for (const Format& format : AllFormats()) {
    const std::vector<Card> cards = MakeCards(format, Dealing::kIndependent, 40, 5);
    std::vector<int64_t> counts(format.numbers_per_card() + 1);
    std::vector<CardPair> pairs;
    int total = 0;
    double jaccard = 0;
    for (int first = 0; first < 40; ++first) {
      for (int second = first + 1; second < 40; ++second) {
        const int shared = SharedNumbers(cards[first], cards[second]);
        ++counts[shared];
        pairs.push_back({first, second, shared});
        total += shared;
        jaccard += shared / (2.0 * format.numbers_per_card() - shared) / 780;
      }
    }
    std::ranges::stable_sort(pairs, std::greater(), &CardPair::shared);
    pairs.resize(7);

    const Similarity similarity = Must(CompareCards(cards, format, 7));
    EXPECT_FALSE(similarity.sampled);
    EXPECT_EQ(similarity.pairs_sharing, counts);
    EXPECT_EQ(similarity.closest, pairs);
    EXPECT_NEAR(similarity.mean_jaccard, jaccard, 1e-12);
    EXPECT_EQ(UsageOf(format, cards).MeanOverlap(), Ratio(total, 780));
  }
}

TEST(SimilarityTest, ASampledSetStillShowsItsCopies) {
  std::vector<Card> cards = MakeCards({}, Dealing::kIndependent, 30'000, 6);
  cards[29'000] = WithNumber(WithNumber(cards[5], 0, cards[5].number(5)), 5, cards[5].number(0));
  int spare = 61;
  while (std::ranges::count(cards[70].numbers(), spare) > 0) ++spare;
  cards[12'345] = WithNumber(cards[70], 4, spare);

  const Similarity similarity = Must(CompareCards(cards, {}, 2));
  EXPECT_TRUE(similarity.sampled);
  EXPECT_THAT(similarity.closest, ElementsAre(CardPair{5, 29'000, 24}, CardPair{70, 12'345, 23}));
  double expected = 0;
  for (int shared = 0; shared <= 24; ++shared) {
    expected += OverlapByChance({}).Chance(shared).get_d() * shared / (48 - shared);
  }
  EXPECT_LT(similarity.mean_jaccard_error, 1e-4);
  EXPECT_NEAR(similarity.mean_jaccard, expected, 4 * similarity.mean_jaccard_error);
}

TEST(InspectionTest, FindsInvalidAndRepeatedCardsAndListsOnlyTheFirst) {
  const std::vector<Card> cards = MakeCards({}, Dealing::kIndependent, 2, 7);
  Inspection inspection({}, 1);
  for (const Card& card : {WithNumber(cards[0], 6, 99), cards[0], cards[1], cards[0], cards[1]}) {
    inspection.Add(NumbersOn({}, card));
  }
  EXPECT_EQ(inspection.valid_cards().size(), 4);
  ASSERT_EQ(inspection.invalid().count(), 1);
  EXPECT_EQ(inspection.invalid().listed()[0].cell, 6);
  EXPECT_THAT(inspection.invalid().listed()[0].problem, HasSubstr("I2 is 99"));
  EXPECT_EQ(inspection.duplicates().count(), 2);
  ASSERT_EQ(inspection.duplicates().listed().size(), 1);
  EXPECT_EQ(inspection.duplicates().listed()[0].card, 3);
  EXPECT_EQ(inspection.duplicates().listed()[0].other_card, 1);
}

TEST(InspectionTest, TellsWholeStripsFromBrokenOnes) {
  std::vector<Card> tickets = MakeCards(Tickets(), Dealing::kBalanced, 24, 8);
  tickets[8] = tickets[6];
  tickets[12] = WithNumber(tickets[12], 0, 0);
  Inspection inspection(Tickets(), 10);
  for (const Card& ticket : tickets) inspection.Add(NumbersOn(Tickets(), ticket));
  EXPECT_EQ(inspection.strips(), 2);
  ASSERT_EQ(inspection.broken_strips().count(), 2);
  EXPECT_EQ(inspection.broken_strips().listed()[0].card, 8);
  EXPECT_EQ(inspection.broken_strips().listed()[0].other_card, 6);
  EXPECT_EQ(inspection.broken_strips().listed()[1].card, 12);
}

}  // namespace
}  // namespace oddswright::bingo
