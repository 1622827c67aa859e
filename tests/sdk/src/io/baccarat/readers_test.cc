#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <string>
#include <vector>

#include "oddswright/io/baccarat_bets.h"
#include "oddswright/io/json.h"
#include "oddswright/io/playing_cards.h"
#include "services/convert/baccarat_bets.h"
#include "tests/support/matchers.h"
#include "tests/support/protos.h"

namespace oddswright::io {
namespace {

using test::EqualsProto;
using test::IsInvalid;
using test::Must;
using testing::ElementsAre;

std::string Cards(std::string_view text) {
  std::string written;
  for (const v1::PlayingCard& card : Must(ParseCards(text))) written += CardText(card) + " ";
  return written;
}

absl::StatusOr<std::vector<v1::BaccaratBet>> BetsIn(const std::string& bytes) {
  TextInput input = TextInput::FromBytes(bytes, "bet.json");
  return ReadBets(input);
}

TEST(Cards, AreReadAsPeopleWriteThem) {
  EXPECT_THAT(Must(ParseCard(" Kh ")),
              EqualsProto(test::Proto<v1::PlayingCard>("rank: 13 suit: SUIT_HEARTS")));
  EXPECT_EQ(Cards("a, 1;10 T t\t0 11 13 7.0"), "A A T T T 0 J K 7 ");
  EXPECT_EQ(Cards("10H AS d9 ♠Q 2♣ J♦️ Ｋｈ，５"), "Th As 9d Qs 2c Jd Kh 5 ");
  EXPECT_EQ(Cards("KhQs10d"), "Kh Qs Td ");
  EXPECT_EQ(Cards(" "), "");
}

TEST(Cards, AnythingElseIsRefused) {
  for (const char* text : {"14", "-1", "X", "h", "Kx", "0h", "hKs", "25", "KhQ", "KQ"}) {
    EXPECT_THAT(ParseCards(std::string("5 ") + text), IsInvalid("", "is not a card")) << text;
  }
  EXPECT_THAT(ParseCard(""), IsInvalid("", "is not a card"));
  EXPECT_THAT(ParseCard("KhQs"), IsInvalid("", "\"KhQs\""));
}

TEST(Odds, AreReadExactly) {
  EXPECT_EQ(OddsText(Must(ParseOdds("54:100"))), "54:100");
  EXPECT_EQ(OddsText(Must(ParseOdds("8 To 1"))), "8:1");
  EXPECT_EQ(Must(ParseOdds("25 for 1")).win(), 24);
  EXPECT_EQ(OddsText(Must(ParseOdds("3/2"))), "3:2");
  EXPECT_EQ(OddsText(Must(ParseOdds("9"))), "9:1");
  EXPECT_EQ(OddsText(Must(ParseOdds(".95 : 1"))), "19:20");
  EXPECT_EQ(OddsText(Must(ParseOdds("8:0"))), "8:0");
  EXPECT_EQ(OddsText(Must(ParseOdds("2147483647:2"))), "2147483647:2");
  for (const char* text :
       {"", ".", "8 for", "8:", "1:2:3", "-1", "1e3", "1,000", "1.000:1", "2147483648"}) {
    EXPECT_THAT(ParseOdds(text), IsInvalid("", "not odds")) << text;
  }
}

TEST(Odds, ACommissionIsAPercentage) {
  EXPECT_EQ(OddsText(Must(ParseCommission("5"))), "19:20");
  EXPECT_EQ(OddsText(Must(ParseCommission("2.75%"))), "389:400");
  EXPECT_EQ(OddsText(Must(ParseCommission("0.5 %"))), "199:200");
  EXPECT_EQ(OddsText(Must(ParseCommission("0"))), "1:1");
  EXPECT_THAT(ParseCommission("0.05"), IsInvalid("", "share or a percentage"));
  EXPECT_THAT(ParseCommission("100"), IsInvalid("", "under 100"));
}

TEST(BetFile, EveryPresetIsReadBackFromBothOfItsForms) {
  for (const v1::BaccaratBet& bet : services::BaccaratPresetsToProto()) {
    EXPECT_THAT(Must(BetsIn(BetFileText(bet))), ElementsAre(EqualsProto(bet)));
    EXPECT_THAT(Must(BetsIn(ToJson(bet))), ElementsAre(EqualsProto(bet)));
  }
}

TEST(BetFile, TakesTheShortForms) {
  const auto expected = test::Proto<v1::BaccaratBet>(R"(name: "龙"
      lines { when { winner: WINNER_TIE player { two_card_totals: 3 pair: false } }
              pays { win: 3 stake: 2 } }
      lines { when {} lose: true })");
  const std::string bet = R"({"Name": "龙", "LINES": [
      {"when": {"winner": " Tie", "player": {"two_card_totals": "3", "pair": "False"}},
       "pays": 1.5, "push": false}, {"name": null, "when": {}, "pays": "Lose"}]})";
  EXPECT_THAT(Must(BetsIn("\xEF\xBB\xBF" + bet + "\r\n")), ElementsAre(EqualsProto(expected)));
  EXPECT_THAT(Must(BetsIn(BetFileText(expected))), ElementsAre(EqualsProto(expected)));
  EXPECT_EQ(Must(BetsIn("[" + bet + "," + bet + "]")).size(), 2);
  EXPECT_EQ(Must(BetsIn(R"({"bets": [{"name": "tie", "pays": "9:1"}]})")).at(0).pays().win(), 9);
}

TEST(BetFile, ErrorsNameTheFileAndThePlace) {
  const auto line = [](const std::string& text) {
    return BetsIn(R"({"lines": [{}, )" + text + "]}");
  };
  EXPECT_THAT(line(R"({"when": {"banker": {"total": 6}}})"),
              IsInvalid("", "bet.json: lines[1].when.banker: \"total\" is not known"));
  EXPECT_THAT(line(R"({"when": {"winner": 1}})"), IsInvalid("", "banker, player or tie"));
  EXPECT_THAT(line(R"({"when": {"margins": [1, 2.5]}})"), IsInvalid("", "margins[1]: \"2.5\""));
  EXPECT_THAT(line(R"({"when": {"margins": 4294967297}})"), IsInvalid("", "whole number"));
  EXPECT_THAT(line(R"({"when": {"sameRankPairs": true, "same_rank_pairs": false}})"),
              IsInvalid("", "twice"));
  EXPECT_THAT(line(R"({"pays": "evens"})"), IsInvalid("", "lines[1].pays: \"evens\""));
  EXPECT_THAT(line(R"({"pays": 8, "push": true})"), IsInvalid("", "only one of"));
  EXPECT_THAT(BetsIn("{\n\"name\" 1}"), IsInvalid("", "line 2"));
  EXPECT_THAT(BetsIn("[]"), IsInvalid("", "no bet"));
  EXPECT_THAT(BetsIn("7"), IsInvalid("", "an object"));
}

RC_GTEST_PROP(BetFile, ADamagedOneIsReadOrRefused, ()) {
  std::string text = BetFileText(*rc::gen::elementOf(services::BaccaratPresetsToProto()));
  const auto at = *rc::gen::resize(100, rc::gen::inRange<size_t>(0, text.size()));
  text.replace(at, *rc::gen::inRange(0, 9),
               *rc::gen::element<std::string>("", "1", "[]", "\"", "{}"));
  const absl::Status status = BetsIn(text).status();
  RC_ASSERT(status.ok() || absl::IsInvalidArgument(status));
}

}  // namespace
}  // namespace oddswright::io
