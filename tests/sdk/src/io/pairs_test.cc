#include "oddswright/io/pairs.h"

#include <gtest/gtest.h>

#include <string>

#include "tests/support/matchers.h"
#include "tests/support/protos.h"

namespace oddswright::io {
namespace {

using test::IsInvalid;
using test::Must;

absl::StatusOr<v1::PairsRules> RulesIn(const std::string& bytes) {
  TextInput input = TextInput::FromBytes(bytes, "house.json");
  return ReadPairsRules(input);
}

TEST(ReadPairsRules, GivesOnlyTheRulesThatAreWritten) {
  const auto rules = test::Proto<v1::PairsRules>("luck_cards: 0 bonus_repeats: true");
  EXPECT_THAT(Must(RulesIn(R"({"luckCards": 0, "bonusRepeats": true})")), test::EqualsProto(rules));
  EXPECT_THAT(
      Must(RulesIn("\xEF\xBB\xBF{\r\n\"luck_cards\": \"0\",\r\n\"bonus_repeats\": true}\r\n")),
      test::EqualsProto(rules));
}

TEST(ReadPairsRules, IgnoresNoRule) {
  EXPECT_THAT(RulesIn(R"({"luckyCards": 2})"), IsInvalid("", "luckyCards"));
  EXPECT_THAT(RulesIn(R"({"copies": 2, "copies": 3})"), IsInvalid("", "copies"));
  EXPECT_THAT(RulesIn(R"({"luckCards": 2, "luck_cards": 3})"), IsInvalid("", "given twice"));
  EXPECT_THAT(RulesIn(R"({"copies": 2.5})"), IsInvalid("", "house.json"));
  EXPECT_THAT(RulesIn("{\n\"copies\" 2}"), IsInvalid("", "line 2"));
}

TEST(ParsePairsCards, TakesCardsAsPeopleTypeThem) {
  for (const char* text :
       {"3,12,L,3", " 3 12  luck 3\n", "3; 12; l; 03;", "[3, 12, 0, 3]", "３，１２、Ｌ　３"}) {
    EXPECT_THAT(Must(ParsePairsCards(text)), testing::ElementsAre(3, 12, kLuckCard, 3)) << text;
  }
}

TEST(ParsePairsCards, NamesWhatIsNoCard) {
  EXPECT_THAT(ParsePairsCards("3,x,4"), IsInvalid("", "card 2, \"x\", is not a card"));
  EXPECT_THAT(ParsePairsCards("3 -1"), IsInvalid("", "card 2, \"-1\""));
  EXPECT_THAT(ParsePairsCards("4294967297"), IsInvalid("", "as in 3,7,L,3"));
  EXPECT_THAT(ParsePairsCards(" , "), IsInvalid("", "there are no cards"));
}

}  // namespace
}  // namespace oddswright::io
