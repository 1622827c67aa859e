#include <gtest/gtest.h>

#include <string>

#include "oddswright/io/bingo_programme.h"
#include "oddswright/io/json.h"
#include "tests/support/matchers.h"
#include "tests/support/protos.h"

namespace oddswright::io {
namespace {

absl::StatusOr<v1::BingoNight> NightIn(const std::string& text) {
  TextInput input = TextInput::FromBytes(text, "night.json");
  return ReadBingoProgramme(input);
}

TEST(ProgrammeFile, ReadsEachFormOfPatternAndAmount) {
  const auto expected = test::Proto<v1::BingoNight>(R"(games {
    format { balls: 30 free_cell: true } cards: 60 price: "0.1"
    prizes { name: "first" pattern { name: "line" } amount: "10" }
    prizes { pattern { shapes { picture: "X.X/.../X.X" } } amount: "2.5%" after: "first" to_go: 1 }
    prizes { pattern { name: "line" at_least: 2 } within: 9
             progressive { contribution: "1%" rise_every: 3 } } })");
  const v1::BingoNight night = test::Must(NightIn(R"({
    "Balls": 30, "free_cell": true, "cards": "60", "price": 0.10, "prizes": [
      {"name": " first ", "Pattern": "line", "amount": 10},
      {"pattern": "X.X/.../X.X", "amount": "2.5 %", "after": "first", "to go": 1},
      {"pattern": {"name": "line", "atLeast": 2}, "within": 9,
       "progressive": {"contribution": "１％", "riseEvery": 3}}]})"));
  EXPECT_THAT(night, test::EqualsProto(expected));
  EXPECT_THAT(test::Must(NightIn(ToJson(night))), test::EqualsProto(expected));
}

TEST(ProgrammeFile, GivesANightsFieldsToEachGameThatLacksThem) {
  EXPECT_THAT(test::Must(NightIn(R"({
    "name": "Friday", "balls": 90, "singleTickets": true, "price": "1", "prizes": {"pattern": "x"},
    "games": [{"name": "a"}, {"singleTickets": false, "price": "2", "prizes": [{"pattern": "t"}]},
              {"balls": 75}]})")),
              test::EqualsProto(test::Proto<v1::BingoNight>(R"(
    games { name: "a" format { balls: 90 } single_tickets: true price: "1"
            prizes { pattern { name: "x" } } }
    games { format { balls: 90 } price: "2" prizes { pattern { name: "t" } } }
    games { format { balls: 75 } price: "1" prizes { pattern { name: "x" } } })")));
  EXPECT_THAT(test::Must(NightIn(R"({"freeCell": false, "singleTickets": true,
                                     "games": [{"balls": 75}]})")),
              test::EqualsProto(test::Proto<v1::BingoNight>(
                  "games { format { balls: 75 free_cell: false } single_tickets: true }")));
  EXPECT_EQ(test::Must(NightIn(R"([{"cards": 1}, {"cards": 2}])")).games(1).cards(), 2);
}

TEST(ProgrammeFile, RefusesWhatItDoesNotKnowByField) {
  for (const auto& [text, words] :
       {std::pair(R"({"prizes": [{}, {"withn": 35}]})", R"(prizes[1]: "withn" is not known)"),
        {R"({"games": [{}, {"balls": "ninety"}]})", "games[1].balls"},
        {R"({"prizes": [{"name": "house"}]})", "prizes[0].pattern: it is missing"},
        {R"({"price": "0.250", "prizes": [{"amount": 1.125}, {"amount": "2.500"}]})",
         R"(prizes[1].amount: "2.500" may have thousands)"},
        {R"({"games": []})", "one game or more"},
        {R"({"balls": 90, "format": {"balls": 75}})", "not both"},
        {R"({"prizes": [{"pattern": 5}]})", "prizes[0].pattern"},
        {"line,10\n", "night.json"}}) {
    EXPECT_THAT(std::string(NightIn(text).status().message()), testing::HasSubstr(words));
  }
}

}  // namespace
}  // namespace oddswright::io
