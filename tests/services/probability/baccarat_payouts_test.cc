#include <string>

#include "oddswright/v1/baccarat_odds.pb.h"
#include "services/convert/baccarat_bets.h"
#include "services/convert/baccarat_odds.h"
#include "services/handler/handlers.h"
#include "tests/support/matchers.h"
#include "tests/support/protos.h"

namespace oddswright::services {
namespace {

using test::FractionText;
using test::IsInvalid;
using test::Must;

// Of its 720 deals, 320 go to each side and 80 tie.
const std::string kSixCardShoe = "shoes { counts: [1,0,0,1,0,1,1,0,0,1,0,0,1] } ";
const std::string kInsuranceBet =
    "bets { name: 'player' pays { win: 3 } "
    "offered { player { two_card_totals: 5 } banker { two_card_totals: 6 } } } ";

absl::StatusOr<v1::CalculateBaccaratOddsResponse> PricePayouts(const std::string& text) {
  return CalculateBaccaratOdds(
      test::Proto<v1::CalculateBaccaratOddsRequest>(text + " include_sheets: true"), {});
}

TEST(BaccaratPayouts, LosesPartOfTheStake) {
  const auto bet = Must(PricePayouts(kSixCardShoe + R"(bets {
      lines { when { winner: WINNER_BANKER } pays { win: 1 } }
      lines { when { winner: WINNER_TIE } lose_share: '50%' } })"))
                       .shoes(0)
                       .bets(0);
  EXPECT_EQ(FractionText(bet.house_edge()), "1/18");
  EXPECT_EQ(FractionText(bet.sheet().hit_rate()), "4/9");
  EXPECT_EQ(FractionText(bet.sheet().push_rate()), "0");
}

TEST(BaccaratPayouts, PaysFromTheMeterWithoutTheStake) {
  const auto bet = Must(PricePayouts(kSixCardShoe + R"(bets { meter: '62.5'
      lines { when { winner: WINNER_TIE } meter_share: '10%' } })"))
                       .shoes(0)
                       .bets(0);
  EXPECT_EQ(FractionText(bet.sheet().return_to_player()), "25/36");
  EXPECT_EQ(FractionText(bet.break_even_meter()), "90");
}

TEST(BaccaratPayouts, GivesInsuranceItsEdgePerBetPlaced) {
  const auto odds = Must(PricePayouts(kInsuranceBet));
  const v1::BaccaratShoeOdds::Bet& bet = odds.shoes(0).bets(0);
  EXPECT_NEAR(bet.house_edge().value(), -0.0844, 5e-5);
  EXPECT_NEAR(bet.house_edge().value() * bet.offered().chance().value(), -0.0008, 5e-5);
  ASSERT_EQ(bet.sheet().lines_size(), 2);
  EXPECT_EQ(
      bet.sheet().lines(0).ways() + bet.sheet().lines(1).ways() + bet.sheet().otherwise().ways(),
      bet.offered().ways());
  EXPECT_EQ(odds.dead_lines_size(), 0);

  const auto removal = Must(CalculateRemovalEffects(
                                test::Proto<v1::CalculateRemovalEffectsRequest>(kInsuranceBet), {}))
                           .results(0);
  const auto less_ace = Must(PricePayouts(kInsuranceBet + "shoes { seen { rank: 1 } }"));
  EXPECT_NEAR(removal.effects(0).value(),
              bet.house_edge().value() - less_ace.shoes(0).bets(0).house_edge().value(), 1e-15);
}

TEST(BaccaratPayouts, ATableThatDoesNotOfferABetGivesItNoEdge) {
  const auto bet =
      Must(PricePayouts(kInsuranceBet + "table { player { rank: 2 } player { rank: 2 } }"))
          .shoes(0)
          .bets(0);
  EXPECT_TRUE(bet.has_offered());
  EXPECT_EQ(bet.offered().ways(), 0);
  EXPECT_FALSE(bet.has_house_edge());
}

TEST(BaccaratPayouts, NumbersDeadLinesAsTheyWereGiven) {
  const auto odds = Must(PricePayouts(R"(bets { offered { among { groups: 2 } }
      lines { when { winner: WINNER_TIE } pays { win: 8 } }
      lines { when { margins: 0 } push: true } })"));
  ASSERT_EQ(odds.dead_lines_size(), 1);
  EXPECT_EQ(odds.dead_lines(0).line(), 1);
}

TEST(BaccaratPayouts, ChangesALineByNameAndTellsTheBetsApart) {
  const auto odds = Must(PricePayouts(R"(bets { name: 'lucky-6' }
      bets { name: 'lucky-6' changes { line: 'THREE-card' pays { win: 24 quoted_for: true } } })"));
  EXPECT_EQ(odds.shoes(0).bets(0).name(), "lucky-6");
  EXPECT_EQ(odds.shoes(0).bets(1).name(), "lucky-6 (25 for 1)");
  EXPECT_EQ(odds.bets(1).lines(0).pays().win(), 12);
  EXPECT_EQ(odds.bets(1).lines(1).pays().win(), 24);
  EXPECT_EQ(Must(PricePayouts("bets { name: 'tie' pays { win: 9 } }")).bets(0).name(), "tie");
}

TEST(BaccaratPayouts, TheEchoGivesTheSameAnswer) {
  const auto first = Must(PricePayouts(kInsuranceBet + R"(bets { meter: '1000/3'
      lines { when { margins: 9 } meter_share: '1/7' } lines { when { cards: 4 } lose_share: '0.25' }
      lines { when { cards: 5 } pays { win: 2 quoted_for: true } } })"));
  v1::CalculateBaccaratOddsRequest request;
  *request.mutable_bets() = first.bets();
  request.set_include_sheets(true);
  EXPECT_THAT(Must(CalculateBaccaratOdds(request, {})), test::EqualsProto(first));
  EXPECT_LE(first.shoes(0).ByteSizeLong(),
            MaxShoeOddsBytes(Must(BetsFromProto(first.bets(), {})), true, false));
}

TEST(BaccaratPayouts, RefusesWhatCannotBePaid) {
  const auto refusal = [](const std::string& bet) { return PricePayouts("bets { " + bet + " }"); };
  EXPECT_THAT(refusal("lines { meter_share: '1' }"), IsInvalid("bets[0].meter", "missing"));
  EXPECT_THAT(refusal("name: 'tie' meter: '5'"), IsInvalid("bets[0].meter", "no line"));
  EXPECT_THAT(refusal("meter: '-5' lines { meter_share: '1' }"),
              IsInvalid("bets[0].meter", "range"));
  EXPECT_THAT(refusal("meter: '5' lines { meter_share: '10' }"),
              IsInvalid("bets[0].lines[0].meter_share", "100%"));
  EXPECT_THAT(refusal("lines { lose_share: '1' }"),
              IsInvalid("bets[0].lines[0].lose_share", "less than 1"));
  EXPECT_THAT(refusal("name: 'tie' changes { line: 'pair' pays { win: 2 } }"),
              IsInvalid("bets[0].changes[0].line", "1 \"tie\""));
}

TEST(BaccaratLabFigures, ADigestIsOfTheRulesAndNotOfTheLabels) {
  const auto odds = Must(PricePayouts(R"(include_descriptions: true bets { name: 'tie' }
      bets { name: 'mine' lines { when { winner: WINNER_TIE } pays { win: 16 stake: 2 } } }
      bets { name: 'tie' pays { win: 9 } })"));
  EXPECT_EQ(odds.descriptions(0).digested(), "net 8: the hand is a tie\n");
  // From sha256sum.
  EXPECT_EQ(odds.descriptions(0).digest(),
            "ad31902fcbbd5162b9b19af134a5d1a5485c4a66b04e92180bf69a56169e4c4f");
  EXPECT_EQ(odds.descriptions(1).digest(), odds.descriptions(0).digest());
  EXPECT_NE(odds.descriptions(2).digest(), odds.descriptions(0).digest());
}

TEST(BaccaratLabFigures, LeaveOutPushesAndBoundTheReturn) {
  const auto odds = Must(PricePayouts("include_lab_figures: true"));
  const v1::BaccaratLabFigures& banker = odds.shoes(0).bets(0).lab_figures();
  EXPECT_NEAR(banker.house_edge_without_pushes().value(), 0.011692, 1e-6);
  EXPECT_EQ(FractionText(banker.top_award()), "19/20");

  // The binomial quantiles of ties in 100 hands are 4 and 16, and each returns 9.
  const v1::BaccaratLabFigures& tie = odds.shoes(0).bets(2).lab_figures();
  ASSERT_EQ(tie.bands_size(), 6);
  EXPECT_NEAR(tie.bands(0).low(), 0.36, 1e-12);
  EXPECT_NEAR(tie.bands(0).high(), 1.44, 1e-12);
  EXPECT_FALSE(tie.bands(0).approximate());
  // Ten million are as good as normal.
  EXPECT_NEAR(tie.bands(5).high(), 0.856404 + 1.96 * 2.6409 / 3162.3, 1e-5);
}

}  // namespace
}  // namespace oddswright::services
