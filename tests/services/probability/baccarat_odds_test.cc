#include <stop_token>
#include <string>

#include "oddswright/v1/baccarat_odds.pb.h"
#include "services/convert/baccarat_bets.h"
#include "services/convert/baccarat_odds.h"
#include "services/handler/handlers.h"
#include "tests/support/matchers.h"
#include "tests/support/protos.h"

namespace oddswright::services {
namespace {

using test::EqualsProto;
using test::FractionText;
using test::IsInvalid;
using test::Must;
using Request = v1::CalculateBaccaratOddsRequest;
using BaccaratResponse = v1::CalculateBaccaratOddsResponse;

absl::StatusOr<BaccaratResponse> Odds(const std::string& text, const CallContext& context = {}) {
  return CalculateBaccaratOdds(test::Proto<Request>(text), context);
}

absl::StatusOr<v1::CalculateRemovalEffectsResponse> Removal(const std::string& text,
                                                            const CallContext& context = {}) {
  return CalculateRemovalEffects(test::Proto<v1::CalculateRemovalEffectsRequest>(text), context);
}

std::string Line(const std::string& line) { return "bets { lines { " + line + " } }"; }

TEST(BaccaratOdds, AnEmptyRequestGivesTheMainBetsOnEightDecksAndNoMore) {
  const BaccaratResponse response = Must(Odds(""));
  ASSERT_EQ(response.shoes_size(), 1);
  EXPECT_EQ(response.shoes(0).shoe().decks(), 8);
  EXPECT_EQ(response.shoes(0).cards(), 416);
  ASSERT_EQ(response.bets_size(), 3);
  EXPECT_EQ(response.bets(0).lines(0).pays().stake(), 20);
  EXPECT_FALSE(response.shoes(0).bets(0).has_sheet());
  EXPECT_LT(response.ByteSizeLong(), 600);
}

TEST(BaccaratOdds, ASheetWorkedOutOnPaper) {
  // Of the 720 deals of these six cards, 320 go to each side and 80 tie.
  const BaccaratResponse response =
      Must(Odds("shoes { counts: [1,0,0,1,0,1,1,0,0,1,0,0,1] } include_sheets: true"));
  const v1::BaccaratBetSheet& sheet = response.shoes(0).bets(0).sheet();
  EXPECT_EQ(FractionText(sheet.lines(0).chance()), "4/9");
  EXPECT_EQ(FractionText(sheet.lines(0).contribution()), "19/45");
  EXPECT_EQ(FractionText(sheet.lines(1).contribution()), "0");
  EXPECT_EQ(FractionText(sheet.otherwise().contribution()), "-4/9");
  EXPECT_EQ(FractionText(sheet.return_to_player()), "44/45");
  EXPECT_EQ(FractionText(sheet.hit_rate()), "4/9");
  EXPECT_EQ(FractionText(sheet.push_rate()), "1/9");
  EXPECT_EQ(FractionText(sheet.variance()), "1369/1620");
}

TEST(BaccaratOdds, TheEchoedRulesGiveTheSameAnswer) {
  Request request = test::Proto<Request>(R"(
      shoes { decks: 2 seen { rank: 13 suit: SUIT_HEARTS } }
      table { banker { rank: 4 suit: SUIT_CLUBS } } include_sheets: true include_totals: true)");
  for (const v1::BaccaratBet& bet : BaccaratPresetsToProto())
    request.add_bets()->set_name(bet.name());
  const BaccaratResponse first = Must(CalculateBaccaratOdds(request, {}));
  *request.mutable_bets() = first.bets();
  *request.mutable_table() = first.table();
  *request.mutable_shoes(0) = first.shoes(0).shoe();
  EXPECT_THAT(Must(CalculateBaccaratOdds(request, {})), EqualsProto(first));
  EXPECT_EQ(first.bets_size(), 32);
  EXPECT_EQ(first.dead_lines_size(), 0);
  EXPECT_LE(first.shoes(0).ByteSizeLong(),
            MaxShoeOddsBytes(Must(BetsFromProto(first.bets(), {})), true, true));
}

TEST(BaccaratOdds, SeenCardsAndCountsDescribeOneShoe) {
  const BaccaratResponse response = Must(Odds(R"(
      shoes { decks: 1 seen { rank: 1 } seen { rank: 12 suit: SUIT_CLUBS } }
      shoes { counts: [3,4,4,4,4,4,4,4,4,4,4,3,4] } shoes { counts: [3,4,4,4,4,4,4,4,4,15] })"));
  EXPECT_THAT(response.shoes(0), EqualsProto(response.shoes(1)));
  EXPECT_THAT(response.shoes(2).banker(), EqualsProto(response.shoes(1).banker()));
}

TEST(BaccaratOdds, PartWayThroughAHand) {
  // Player stands on 7 and banker draws to 5: a 2 ties, and a 3 or 4 wins. A 2 and a 3 are gone.
  const BaccaratResponse response = Must(Odds(R"(shoes { decks: 1 }
      table { player { rank: 7 } player { rank: 13 } banker { rank: 2 } banker { rank: 3 } }
      bets { name: 'perfect-pair' })"));
  EXPECT_EQ(response.shoes(0).deals(), 48 * 47);
  EXPECT_EQ(FractionText(response.shoes(0).tie().chance()), "1/16");
  EXPECT_EQ(FractionText(response.shoes(0).banker().chance()), "7/48");
  EXPECT_EQ(FractionText(response.shoes(0).bets(0).house_edge()), "1");
}

TEST(BaccaratOdds, ALosingLineShutsOutLaterOnes) {
  const BaccaratResponse response = Must(Odds(R"(include_sheets: true bets {
      lines { when { player { pair: true suited_pair: false } } lose: true }
      lines { when { player { pair: true } } pays { win: 1 } } })"));
  EXPECT_EQ(FractionText(response.shoes(0).bets(0).sheet().hit_rate()), "7/415");
}

TEST(BaccaratOdds, PointsOutLinesThatCanNeverPay) {
  const BaccaratResponse response = Must(Odds(R"(
      bets { lines { when { winner: WINNER_TIE } push: true }
             lines { when { margins: 0 } pays { win: 8 } }
             lines { when { banker { two_card_totals: 3 pair: true } } pays { win: 8 } }
             lines { when { banker { two_card_totals: 3 cards: 3 } player { third_cards: 8 } }
                     pays { win: 8 } } })"));
  BaccaratResponse dead;
  *dead.mutable_dead_lines() = response.dead_lines();
  EXPECT_THAT(dead, EqualsProto(test::Proto<BaccaratResponse>(R"(
      dead_lines { line: 1 reason: REASON_SHADOWED }
      dead_lines { line: 2 reason: REASON_IMPOSSIBLE }
      dead_lines { line: 3 reason: REASON_IMPOSSIBLE })")));
  EXPECT_EQ(Must(Odds("bets { lines { push: true } lines { lose: true } }")).dead_lines_size(), 1);
}

TEST(BaccaratOdds, SaysWhenABetNeedsMoreThanWasGiven) {
  const std::string suited = " bets { name: 'perfect-pair' }";
  EXPECT_THAT(Odds("shoes { counts: [4,4,4,4,4,4,4,4,4,4,4,4,4] }" + suited),
              IsInvalid("shoes[0]", "\"perfect-pair\" depends on suits"));
  EXPECT_THAT(Odds("shoes {} shoes { seen { rank: 5 } }" + suited), IsInvalid("shoes[1]", "suits"));
  EXPECT_THAT(Odds("table { player { rank: 5 } player { rank: 5 } }" + suited),
              IsInvalid("table", "suits"));
  EXPECT_THAT(Odds("shoes { seen { rank: 0 } } bets { name: 'player-pair' }"),
              IsInvalid("shoes[0]", "ranks of tens"));
}

TEST(BaccaratOdds, RefusesImpossibleShoes) {
  EXPECT_THAT(Odds("shoes { decks: 0 }"), IsInvalid("shoes[0].decks", "1 to 24"));
  EXPECT_THAT(Odds("shoes { decks: 25 }"), IsInvalid("shoes[0].decks", "25"));
  EXPECT_THAT(Odds("shoes { decks: 28 }", {.limits = {.decks = 99}}),
              IsInvalid("shoes[0].decks", "1 to 27"));
  EXPECT_THAT(Odds("shoes { decks: 1 counts: 1 }"), IsInvalid("shoes[0].decks", "counts"));
  EXPECT_THAT(Odds("shoes { counts: [1,2] }"), IsInvalid("shoes[0].counts", "give 13"));
  EXPECT_THAT(Odds("shoes { counts: [1,1,1,1,1,0,0,0,0,0] }"), IsInvalid("shoes[0]", "left: 5"));
  EXPECT_THAT(Odds("shoes { counts: [9,-1,0,0,0,0,0,0,0,0] }"),
              IsInvalid("shoes[0].counts[1]", "-1"));
  EXPECT_THAT(Odds("shoes { counts: [2147483647,1,0,0,0,0,0,0,0,0] }"),
              IsInvalid("shoes[0].counts[0]", "0 to 1248"));
  EXPECT_THAT(Odds("shoes { counts: [1248,1,0,0,0,0,0,0,0,0] }"),
              IsInvalid("shoes[0].counts", "1249"));
}

TEST(BaccaratOdds, RefusesImpossibleCards) {
  const std::string king = "{ rank: 13 suit: SUIT_HEARTS }";
  EXPECT_THAT(Odds("shoes { decks: 1 seen " + king + " seen " + king + " }"),
              IsInvalid("shoes[0].seen[1]", "Kh is one too many"));
  EXPECT_THAT(Odds("shoes { decks: 1 seen " + king + " } table { banker " + king + " }"),
              IsInvalid("shoes[0]", "on the table, Kh"));
  EXPECT_THAT(Odds("shoes { seen {} }"), IsInvalid("shoes[0].seen[0].rank", "missing"));
  EXPECT_THAT(Odds("shoes { seen { rank: 14 } }"), IsInvalid("shoes[0].seen[0].rank", "14"));
  EXPECT_THAT(Odds("shoes { seen { rank: 1 suit: 5 } }"), IsInvalid("shoes[0].seen[0].suit", "5"));
  EXPECT_THAT(Odds(R"(table { player { rank: 9 } player { rank: 10 } player { rank: 2 }
                              banker { rank: 1 } banker { rank: 1 } })"),
              IsInvalid("table.player[2]", "player stands"));
}

TEST(BaccaratOdds, RefusesBadBets) {
  EXPECT_THAT(Odds("bets { name: 'dragon' }"), IsInvalid("bets[0].name", "dragon-7"));
  EXPECT_THAT(Odds("bets { name: 'tie' pays { win: 8 stake: 0 } }"),
              IsInvalid("bets[0].pays.stake", "8:0"));
  EXPECT_THAT(Odds("bets { name: 'lucky-6' pays { win: 8 } }"),
              IsInvalid("bets[0].pays", "several"));
  EXPECT_THAT(Odds("bets { pays { win: 8 } lines { push: true } }"),
              IsInvalid("bets[0].pays", "preset"));
  EXPECT_THAT(Odds(Line("pays { win: 5 stake: 0 }")),
              IsInvalid("bets[0].lines[0].pays.stake", "5:0"));
  EXPECT_THAT(Odds(Line("pays { win: -1 }")), IsInvalid("bets[0].lines[0].pays.win", "-1:1"));
  EXPECT_THAT(Odds(Line("push: false")), IsInvalid("bets[0].lines[0].pays", "missing"));
  EXPECT_THAT(Odds(Line("push: true when { winner: 7 }")),
              IsInvalid("bets[0].lines[0].when.winner", "7"));
  EXPECT_THAT(Odds(Line("push: true when { banker { totals: [1, 10] } }")),
              IsInvalid("bets[0].lines[0].when.banker.totals[1]", "0 to 9"));
  EXPECT_THAT(Odds(Line("push: true when { cards: 3 }")),
              IsInvalid("bets[0].lines[0].when.cards[0]", "4 to 6"));
}

TEST(BaccaratOdds, KeepsToTheLimits) {
  EXPECT_THAT(Odds("shoes {} shoes {}", {.limits = {.shoes = 1}}),
              IsInvalid("shoes", "limit is 1"));
  EXPECT_THAT(Odds("bets {} bets {}", {.limits = {.bets = 1}}), IsInvalid("bets", "limit is 1"));
  EXPECT_THAT(Odds("bets { lines {} lines {} }", {.limits = {.bet_lines = 1}}),
              IsInvalid("bets[0].lines", "limit is 1"));
  const CallContext small = {.limits = {.message_bytes = 10'000}};
  EXPECT_EQ(Must(Odds("shoes {} shoes {}", small)).shoes_size(), 2);
  EXPECT_THAT(Odds("shoes {} shoes {} include_totals: true", small), IsInvalid("shoes", "fit"));
}

TEST(BaccaratOdds, StopsWhenCancelled) {
  const std::stop_source source;
  source.request_stop();
  EXPECT_THAT(Odds("", {.stop = source.get_token()}), test::HasCode(absl::StatusCode::kCancelled));
  EXPECT_THAT(Removal("", {.stop = source.get_token()}),
              test::HasCode(absl::StatusCode::kCancelled));
}

TEST(RemovalEffects, NoCountHelpsABetOnPairs) {
  const auto response = Must(Removal("bets { name: 'perfect-pair' } tags: [1,0,0,0,0,0,0,0,0,0]"));
  for (const v1::ExactNumber& effect : response.results(0).effects()) {
    EXPECT_EQ(FractionText(effect), "0");
  }
  EXPECT_THAT(response.results(0).tags(), testing::AllOf(testing::SizeIs(10), testing::Each(0)));
  EXPECT_FALSE(response.results(0).has_correlation());
  EXPECT_FALSE(response.results(0).has_given_tags_correlation());
}

TEST(RemovalEffects, AHigherLevelCorrelatesBetter) {
  const double coarse = Must(Removal("level: 1")).results(0).correlation();
  const double fine = Must(Removal("level: 10")).results(0).correlation();
  EXPECT_LT(coarse, fine);
  EXPECT_GT(fine, 0.99);
}

TEST(RemovalEffects, RefusesBadRequests) {
  EXPECT_THAT(Removal("decks: 0"), IsInvalid("decks", "1 to 24"));
  EXPECT_THAT(Removal("level: 11"), IsInvalid("level", "1 to 10"));
  EXPECT_THAT(Removal("tags: [1, 2]"), IsInvalid("tags", "give 10"));
}

}  // namespace
}  // namespace oddswright::services
