#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <sstream>
#include <string>
#include <vector>

#include "tests/support/files.h"
#include "tests/support/process.h"

namespace oddswright {
namespace {

using test::OutputOf;
using test::RefusalOf;
using ::testing::AllOf;
using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using Words = std::vector<std::string>;

Words Odds(Words flags) {
  flags.insert(flags.begin(), {"bingo", "odds"});
  return flags;
}

nlohmann::json OneCard(Words flags) {
  flags.emplace_back("--json");
  return nlohmann::json::parse(OutputOf(Odds(flags)))["oneCard"];
}

TEST(BingoOddsCommandTest, AnswersTheHeadlineQuestions) {
  EXPECT_THAT(OutputOf(Odds({})),
              AllOf(HasSubstr("8491934/205275"), ContainsRegex("Median call +42"),
                    ContainsRegex("\n +4 to 10 +0.0808% ")));
  EXPECT_THAT(OutputOf(Odds({"--all"})), ContainsRegex("\n +40 +[0-9.]+% +44.5631[0-9]+% "));
  EXPECT_THAT(OutputOf(Odds({"--pattern", "top-row"})), ContainsRegex("Median call +66"));
  EXPECT_THAT(OutputOf(Odds({"--explain"})),
              HasSubstr("4,095 subsets of the shapes in 52 classes"));
}

TEST(BingoOddsCommandTest, PricesARoom) {
  EXPECT_THAT(OutputOf(Odds({"--cards", "10000", "--mine", "6", "--prize", "1000@7", "--prize",
                             "2.50@8-", "--price", "0.1"})),
              AllOf(ContainsRegex("Mean calls +8.6523"), ContainsRegex("Mean winners +5.2567"),
                    ContainsRegex("\n +7 +[0-9.]+% +34.9779% +71.3"), HasSubstr("3/5000"),
                    ContainsRegex("1,000 within 7 calls +34.9779%"),
                    ContainsRegex("2.50 on calls 8 to 75 +65.0221%"),
                    HasSubstr("line\n\nThe return to player is 35.1404% at 0.10 a card.")));
}

TEST(BingoOddsCommandTest, PricesAFullHouseOnStrips) {
  EXPECT_THAT(
      OutputOf(Odds({"--balls", "90", "--pattern", "full-house", "--cards", "600", "--prize",
                     "500000@35", "--prize", "10@55", "--prize", "25", "--price", "0.10"})),
      AllOf(HasSubstr("600 tickets: 100 strips\n"), ContainsRegex("Mean calls +59.9491"),
            HasSubstr("90 balls: full house\n\nThe return to player is 79.5284%")));
}

TEST(BingoOddsCommandTest, CallsANinetyBallHouseAFullHouse) {
  EXPECT_EQ(OutputOf(Odds({"--balls", "90", "--pattern", "coverall"})),
            OutputOf(Odds({"--balls", "90", "--pattern", "full-house"})));
  EXPECT_THAT(OutputOf(Odds({"--pattern", "full-house"})), HasSubstr("75 balls: coverall"));
  EXPECT_THAT(RefusalOf(Odds({"--balls", "90", "--pattern", "lion"})), HasSubstr(", full-house"));
  for (const std::string name : {"coverall", "full-house"}) {
    const std::string file = test::WriteScratchFile(
        "house.json", R"({"balls": 90, "cards": 6, "prizes": [{"pattern": "coverall"},
            {"name": "next", "pattern": "coverall", "place": 2, "after": ")" +
                          name + R"("}]})");
    EXPECT_THAT(OutputOf(Odds({"--programme", file})),
                AllOf(HasSubstr("after full house"), testing::Not(HasSubstr("coverall"))));
  }
}

TEST(BingoOddsCommandTest, CountsTheCardsOneToGo) {
  EXPECT_THAT(OutputOf(Odds({"--cards", "50"})), ContainsRegex("one to go +11.9513"));
}

TEST(BingoOddsCommandTest, PicturesAndFilesMeanWhatPresetsDo) {
  const nlohmann::json six_pack = OneCard({"--pattern", "six-pack"});
  EXPECT_EQ(OneCard({"--pattern", "XXX/XXX", "--rotate", "--anywhere"}), six_pack);
  EXPECT_EQ(OneCard({"--pattern", "XXX/XXX", "--pattern", "XX/XX/XX", "--anywhere"}), six_pack);
  EXPECT_EQ(
      OneCard({"--pattern-file", test::WriteScratchFile("p.txt", "rotate anywhere\nXXX\nXXX")}),
      six_pack);
  EXPECT_EQ(OneCard({"--at-least", "2"}), OneCard({"--pattern", "two-lines"}));
  // The last of 25 balls comes on average on call 25 * 76 / 26.
  EXPECT_EQ(OneCard({"--no-free-cell", "--pattern", "blackout"})["mean"]["numerator"], "950");
}

TEST(BingoOddsCommandTest, RefusesBadInputClearly) {
  EXPECT_THAT(RefusalOf(Odds({"--pattern", "lion"})), HasSubstr("choose from line, two-lines"));
  EXPECT_THAT(RefusalOf(Odds({"--pattern", "...../...../...../...../....."})),
              HasSubstr("is empty"));
  EXPECT_THAT(RefusalOf(Odds({"--pattern", "XX/XX"})), HasSubstr("is 5 rows of 5"));
  EXPECT_THAT(RefusalOf(Odds({"--cards", "5", "--mine", "6"})), HasSubstr("it must be 1 to 5"));
  EXPECT_THAT(RefusalOf(Odds({"--balls", "90", "--cards", "6"})), HasSubstr("are simulated"));
  EXPECT_THAT(RefusalOf(Odds({"--pattern", "line", "--pattern", "x"})), HasSubstr("stands alone"));
  EXPECT_THAT(RefusalOf(Odds({"--pattern", "t", "--anywhere"})), HasSubstr("for pictures"));
}

Words Room(Words flags) {
  flags.insert(flags.begin(),
               {"bingo", "room", test::TestFilePath("../docs/examples/bingo-room.csv")});
  return flags;
}

TEST(BingoRoomCommandTest, PlaysAListOfCalls) {
  EXPECT_THAT(
      OutputOf(Room({"--pattern", "line,two-lines", "--calls", "B3 I18 G48 O63", "--claim", "A1"})),
      AllOf(HasSubstr("ends on O63 (chance 1/72)"), HasSubstr("line won on call 4 by 1 card"),
            ContainsRegex("A1 +table 1 +row 3"), HasSubstr("Now for two-lines"),
            HasSubstr("won on call 4 with row 3")));
}

TEST(BingoRoomCommandTest, ReportsBadEntriesAndGoesOn) {
  const test::Finished run = test::Oddswright(
      Room({"--json"}), "3 18\n18\n76\nhello\n47\nUndo\n48, 63\nclaim A1\nquit\n1\n");
  EXPECT_EQ(run.exit_code, 2);
  EXPECT_THAT(run.err, AllOf(HasSubstr("18 was already called"), HasSubstr("it must be 1 to 75"),
                             HasSubstr("line 4"), HasSubstr("3 entries were refused")));
  std::vector<nlohmann::json> answers;
  std::istringstream lines(run.out);
  for (std::string line; std::getline(lines, line);) answers.push_back(nlohmann::json::parse(line));
  ASSERT_EQ(answers.size(), 10);
  EXPECT_EQ(answers[8]["state"]["calls"], nlohmann::json({3, 18, 48, 63}));
  EXPECT_EQ(answers[9]["claim"]["won"], true);
}

TEST(BingoRoomCommandTest, NamesTheLineOfABadCard) {
  const std::string cards =
      test::WriteScratchFile("cards.csv", "a,1,2,3,11,12,13,21,22,23\nb,1,2,2,11,12,13,21,22,23\n");
  EXPECT_THAT(RefusalOf({"bingo", "room", cards, "--calls", "1"}),
              AllOf(HasSubstr("line 2"), HasSubstr("only once")));
}

}  // namespace
}  // namespace oddswright
