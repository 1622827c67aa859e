#include <gmock/gmock.h>

#include <algorithm>
#include <set>
#include <stop_token>
#include <vector>

#include "core/bingo/cards/fair_design.h"
#include "core/bingo/cards/inspection.h"
#include "core/bingo/cards/rivalry.h"
#include "core/bingo/presets.h"
#include "tests/core/bingo/cards/card_sets.h"

namespace oddswright::bingo {
namespace {

using test::HasCode;
using test::IsInvalid;
using test::Must;

constexpr int64_t kStepLimit = 1'000'000'000;

void ExpectBalanced(const Format& format, const NumberUsage& usage) {
  for (int column = 0; column < format.columns(); ++column) {
    const BallRange range = format.ColumnRange(column);
    std::set<int64_t> uses;
    for (int ball = range.first; ball <= range.last; ++ball) uses.insert(usage.uses(ball));
    ASSERT_LE(*uses.rbegin() - *uses.begin(), 1) << usage.cards() << " cards, column " << column;
  }
}

size_t CountDistinct(const std::vector<Card>& cards) {
  std::set<Card::Numbers> faces;
  for (const Card& card : cards) faces.insert(card.numbers());
  return faces.size();
}

TEST(CardMakerTest, ASeedFixesTheSetAndEveryFirstPartOfIt) {
  for (const Dealing dealing : {Dealing::kIndependent, Dealing::kBalanced}) {
    for (const Format& format : AllFormats()) {
      std::vector<Card> longer = MakeCards(format, dealing, 20, 1);
      longer.erase(longer.begin() + 8, longer.end());
      EXPECT_EQ(MakeCards(format, dealing, 8, 1), longer);
      EXPECT_NE(MakeCards(format, dealing, 8, 2), longer);
    }
  }
}

TEST(CardMakerTest, NeverRepeatsACardEvenWhenFewAreLeft) {
  const Format format = Format::Square(2, 4, false);
  EXPECT_EQ(CountDistinct(MakeCards(format, Dealing::kIndependent, 144, 3)), 144);

  const Format small = Format::Square(3, 5, false);
  const std::vector<Card> balanced = MakeCards(small, Dealing::kBalanced, 5000, 3);
  EXPECT_EQ(CountDistinct(balanced), 5000);
  ExpectBalanced(small, UsageOf(small, balanced));
}

TEST(CardMakerTest, ABalancedSetIsBalancedAfterEveryCard) {
  for (const Format& format : AllFormats()) {
    NumberUsage usage(format);
    for (const Card& card : MakeCards(format, Dealing::kBalanced, 100, 4)) {
      ExpectStandard(format, card);
      usage.Add(card);
      ExpectBalanced(format, usage);
    }
  }
}

TEST(CardMakerTest, FifteenBalancedCardsHaveTheLeastMeanOverlap) {
  EXPECT_EQ(UsageOf({}, MakeCards({}, Dealing::kBalanced, 15, 5)).MeanOverlap(), Ratio(46, 7));
}

Rivalry::Totals PlaceAll(Rivalry& rivalry, const std::vector<Card>& cards) {
  Rivalry::Totals totals{.loss = std::vector<double>(cards.size())};
  for (int card = 0; card < std::ssize(cards); ++card) {
    for (int cell = 0; cell < kMaxCells; ++cell) {
      const int ball = cards[card].number(cell);
      if (ball != 0) rivalry.Place({card, cell}, ball, &totals);
    }
  }
  return totals;
}

TEST(RivalryTest, TwinsTieWheneverTheyWinAndLoseAlike) {
  const Card card = MakeCards({}, Dealing::kIndependent, 1, 6)[0];
  Rivalry rivalry(Must(PresetPattern({}, "top-row")), 2);
  const Rivalry::Totals totals = PlaceAll(rivalry, {card, card});
  EXPECT_NEAR(totals.ties, 1, 1e-12);
  EXPECT_NEAR(totals.loss[0], totals.loss[1], 1e-12);
}

TEST(RivalryTest, LiftingInAnyOrderUndoesPlacing) {
  const std::vector<Card> cards = MakeCards({}, Dealing::kIndependent, 10, 7);
  Rivalry rivalry(Must(PresetPattern({}, "line")), 10);
  Rivalry::Totals totals = PlaceAll(rivalry, cards);
  ASSERT_GT(totals.ties, 0.1);
  for (int cell = 0; cell < kMaxCells; ++cell) {
    for (int card = 0; card < 10; ++card) {
      const int ball = cards[card].number(cell);
      if (ball != 0) rivalry.Lift({card, cell}, ball, &totals);
    }
  }
  EXPECT_NEAR(totals.ties, 0, 1e-12);
  EXPECT_THAT(totals.loss, ::testing::Each(::testing::DoubleNear(0, 1e-12)));
}

TEST(FairDesignTest, KeepsCardsStandardDistinctBalancedAndInStrips) {
  for (const Format& format : AllFormats()) {
    const FairDesign design =
        Must(FairDesign::Create(Must(PresetPattern(format, "line")), 20, 1'000'000, kStepLimit));
    const std::vector<Card> cards = Must(design.Search(8));
    EXPECT_EQ(Must(design.Search(8)), cards);
    EXPECT_NE(MakeCards(format, Dealing::kBalanced, 20, 8), cards);
    EXPECT_EQ(CountDistinct(cards), 20);
    Inspection inspection(format, 0);
    for (const Card& card : cards) {
      ExpectStandard(format, card);
      inspection.Add(NumbersOn(format, card));
    }
    ExpectBalanced(format, inspection.usage());
    EXPECT_EQ(inspection.strips(), format.is_ticket() ? 3 : 0);
  }
}

TEST(FairDesignTest, NeverMergesCardsThatThePatternCannotTellApart) {
  const Format format = Format::Square(2, 5, false);
  const Pattern corner = Must(Pattern::Create(format, std::vector{CellBit(0)}));
  const FairDesign design = Must(FairDesign::Create(corner, 30, 1'000'000, kStepLimit));
  EXPECT_EQ(CountDistinct(Must(design.Search(9))), 30);
}

TEST(FairDesignTest, TakesFromOneToAThousandCardsForEveryPreset) {
  for (const Format& format : AllFormats()) {
    for (const Preset& preset : Presets(format)) {
      if (preset.pattern.name() == "early-five") continue;
      Must(FairDesign::Create(preset.pattern, 1000, {}, kStepLimit));
    }
    const Pattern line = Must(PresetPattern(format, "line"));
    EXPECT_EQ(Must(Must(FairDesign::Create(line, 1, {}, kStepLimit)).Search(1)).size(), 1);
  }
}

TEST(FairDesignTest, RefusesWhatItsBudgetCannotDo) {
  const Pattern line = Must(PresetPattern({}, "line"));
  EXPECT_THAT(FairDesign::Create(line, 100'000, {}, kStepLimit), IsInvalid("count", "balanced"));
  EXPECT_THAT(FairDesign::Create(line, 50, 10, kStepLimit), IsInvalid("steps", "10 is out"));
  EXPECT_THAT(FairDesign::Create(line, 50, kStepLimit + 1, kStepLimit), IsInvalid("steps", "out"));
}

TEST(FairDesignTest, RefusesEarlyFive) {
  const Pattern early_five = Must(PresetPattern(Must(Format::Create(90)), "early-five"));
  EXPECT_THAT(FairDesign::Create(early_five, 48, {}, kStepLimit), IsInvalid("pattern", "random"));
}

TEST(FairDesignTest, StopsWhenAsked) {
  std::stop_source stop;
  stop.request_stop();
  const Pattern line = Must(PresetPattern({}, "line"));
  EXPECT_THAT(Must(FairDesign::Create(line, 50, {}, kStepLimit)).Search(1, stop.get_token()),
              HasCode(absl::StatusCode::kCancelled));
}

}  // namespace
}  // namespace oddswright::bingo
