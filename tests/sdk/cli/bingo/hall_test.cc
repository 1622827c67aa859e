// `bingo room` as a hall runs it.

#include <gmock/gmock.h>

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
using ::testing::Not;

std::vector<std::string> InTheHall(const std::string& flags, const std::string& programme = "") {
  const std::string cards = test::WriteScratchFile(
      "hall.csv",
      "id,R1C1,R1C2,R1C3,R2C1,R2C2,R2C3,R3C1,R3C2,R3C3\n"
      "1,1,11,21,2,12,22,3,13,23\n2,1,11,24,4,14,25,5,15,26\n3,1,11,24,6,16,27,7,17,28\n");
  std::vector<std::string> arguments = test::WordsOf("bingo room " + cards + " " + flags);
  if (programme.empty()) return arguments;
  arguments.insert(arguments.end(),
                   {"--programme", test::WriteScratchFile("hall.json", programme)});
  return arguments;
}

constexpr char kRowOrColumn[] = R"({"price": 10, "prizes": [
    {"name": "any row", "pattern": "row", "amount": "50%"},
    {"name": "\u001b[2Jcolumn", "pattern": "column", "amount": 7}]})";

TEST(BingoHallCommandTest, AnUnsoldCardDoesNotEndTheGame) {
  EXPECT_THAT(
      OutputOf(InTheHall("--pattern row --sold 2-3 --calls 1,11,21,24 --claim 1 --claim 2")),
      AllOf(HasSubstr("2 in play of 3 cards"), HasSubstr("row won on call 4 by 2 cards"),
            HasSubstr("Card 1 has not won: it was not sold"), HasSubstr("Card 2 has won"),
            HasSubstr("[ 1] [11] [24]\n  4   14   25\n")));
}

TEST(BingoHallCommandTest, PlaysOnPastACardThatNobodyClaims) {
  EXPECT_THAT(OutputOf(InTheHall("--pattern row --play-on --calls 1,11,21,24,5 --claim 2")),
              AllOf(ContainsRegex("Call  5  5 +complete: 3 cards"),
                    HasSubstr("won on call 5 with row 1; complete since call 4"),
                    HasSubstr("( 5)  15   26")));
}

TEST(BingoHallCommandTest, TakesClaimsAndVoidCardsFromStandardInput) {
  const std::string out = OutputOf(InTheHall("--play-on", kRowOrColumn),
                                   "1 11 24\ncheck 2\nclaim 1\nclaim 2 for any row\nclaim "
                                   "3\nundo\nvoid 2\nrestore 2\nsold 2-3\n");
  size_t at = 0;
  for (const char* next :
       {"complete, not claimed: 2, 3", "Card 2 has a good claim", "Card 1 has not won",
        "Card 2 has won 15.00", "any row: won on call 3 by 2, 3; 7.50 each", "Undone   the claim",
        "Card 2 is void; 2 cards in play", "any row: to be played for again",
        "any row: won on call 3 by 2\n", "Paid 10.00, on sales of 20.00"}) {
    at = out.find(next, at);
    ASSERT_NE(at, std::string::npos) << next << " is not in its place in\n" << out;
  }
  EXPECT_THAT(out, Not(HasSubstr("\x1b")));
}

TEST(BingoHallCommandTest, PlaysOneGameOfANight) {
  const std::string night = R"({"games": [{"name": "early", "prizes": [{"pattern": "row"}]},
                                          {"name": "late", "prizes": [{"pattern": "x"}]}]})";
  EXPECT_THAT(RefusalOf(InTheHall("--calls 1", night)), HasSubstr("choose one with --game"));
  EXPECT_THAT(RefusalOf(InTheHall("--calls 1 --game 3", night)), HasSubstr("from 1 to 2"));
  for (const std::string game : {"2", "late"}) {
    EXPECT_THAT(OutputOf(InTheHall("--calls 1 --game " + game, night)),
                HasSubstr("late, 30 balls, 3 cards: x"));
  }
}

TEST(BingoHallCommandTest, RefusesWhatDoesNotFit) {
  EXPECT_THAT(RefusalOf(InTheHall("--calls 1 --sold 1-9")), HasSubstr("\"9\" is not the id"));
  EXPECT_THAT(RefusalOf(InTheHall("--calls 1 --balls 30", R"({"balls": 80, "prizes": [{}]})")),
              HasSubstr("its format is not"));
  EXPECT_THAT(RefusalOf(InTheHall("--calls 1", R"({"prizes": [{"after": "lion"}]})")),
              HasSubstr("hall.json: prizes[0].after"));
}

}  // namespace
}  // namespace oddswright
