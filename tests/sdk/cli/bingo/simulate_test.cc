#include <gmock/gmock.h>

#include <cmath>
#include <string>
#include <vector>

#include "tests/support/files.h"
#include "tests/support/process.h"
#include "tests/support/reference.h"

namespace oddswright::cli {
namespace {

using nlohmann::json;
using test::WriteScratchFile;
using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;
using Words = std::vector<std::string>;

const std::string kHeader =
    "id,owner,B1,B2,B3,B4,B5,I1,I2,I3,I4,I5,N1,N2,N3,N4,N5,G1,G2,G3,G4,G5,O1,O2,O3,O4,O5\n";
const std::string kLow =
    ",1,2,3,4,5,16,17,18,19,20,31,32,FREE,34,35,46,47,48,49,50,61,62,63,64,65\n";
const std::string kHigh =
    ",11,12,13,14,15,26,27,28,29,30,41,42,FREE,44,45,56,57,58,59,60,71,72,73,74,75\n";

std::string PairFile() {
  return WriteScratchFile("pair.csv", kHeader + "low,Ann" + kLow + "high,Bo" + kHigh);
}

std::string TwiceFile() {
  return WriteScratchFile("twice.csv",
                          kHeader + "low,Ann" + kLow + "high,Bo" + kHigh + "copy,Cy" + kLow);
}

Words Command(Words flags) {
  flags.insert(flags.begin(), {"bingo", "simulate", "--seed", "1", "--trials", "20000"});
  return flags;
}

std::string Simulated(const Words& flags) { return test::OutputOf(Command(flags)); }
std::string BingoRefusal(const Words& flags) { return test::RefusalOf(Command(flags)); }

json Json(Words flags) {
  flags.emplace_back("--json");
  return json::parse(Simulated(flags));
}

TEST(BingoSimulate, SetsFiftyRandomCardsBesideTheirExactOddsOnAnyThreads) {
  const json result = Json({"--threads", "1"})["bingo"];
  const json exact = test::Reference("bingo-computed")["rooms"]["75 line, 50 cards"];
  const json& mean = result["winningCall"]["mean"];
  EXPECT_NEAR(mean["exact"], exact["mean_calls"], 1e-10);
  EXPECT_LT(std::abs(mean["zScore"].get<double>()), 4);
  EXPECT_NEAR(result["finishingCorrelation"]["exact"], 0.00742, 5e-6);
  EXPECT_EQ(Json({"--threads", "2"})["bingo"], result);
  EXPECT_EQ(Json({"--threads", "7"})["bingo"], result);
}

TEST(BingoSimulate, ShowsAPlayerAndPrizes) {
  EXPECT_THAT(Simulated({"--balls", "30", "--pattern", "line", "--cards", "8", "--mine", "2",
                         "--prize", "10@5", "--price", "0.50"}),
              AllOf(HasSubstr("8 random cards"), HasSubstr("a winner has a column"),
                    HasSubstr("agree with the exact odds"), ContainsRegex("Prize share .* 25.00%"),
                    HasSubstr("10 within 5 calls"), HasSubstr("game\n\nThe return to player is ")));
}

TEST(BingoSimulate, ACardEnteredTwiceTiesWithItselfInEveryGameThatItWins) {
  const json result = Json({"--card-file", TwiceFile()})["bingo"];
  const json& cards = result["cardStandings"];
  EXPECT_GT(cards[0]["winRate"]["value"], 0.4);
  EXPECT_EQ(cards[0]["wins"], cards[2]["wins"]);
  EXPECT_EQ(cards[0]["soleWinRate"].value("value", 0.0), 0);
  EXPECT_EQ(cards[2]["soleWinRate"].value("value", 0.0), 0);
  EXPECT_EQ(result["sharedPrizeChance"]["value"], cards[0]["winRate"]["value"]);
  EXPECT_THAT(Simulated({"--card-file", TwiceFile()}),
              AllOf(ContainsRegex("\ncopy +Cy "), HasSubstr("The cards are not equal.")));
}

TEST(BingoSimulate, GoesOnFromCallsAndReplaysAGame) {
  const Words flags = {"--card-file", PairFile(), "--calls", "B1 I17 G49"};
  EXPECT_THAT(Simulated(flags),
              AllOf(HasSubstr("After 3 calls: 1 17 49"), HasSubstr("not equal after these calls")));
  EXPECT_THAT(Simulated({"--card-file", PairFile(), "--pattern", "corners", "--calls", "1,5,61",
                         "--replay", "1"}),
              AllOf(HasSubstr("Calls: 1 5 61 "), HasSubstr("ball 65, ends the game"),
                    HasSubstr("Card low (Ann)"), ContainsRegex("\n\\[ 1\\] .*\\[61\\]\n")));
}

TEST(BingoSimulate, ComparesFilesOnTheSameCalls) {
  const Words both = {"--card-file", PairFile(), "--card-file", TwiceFile()};
  EXPECT_THAT(Simulated(both), AllOf(ContainsRegex("pair.csv +[^ ]*twice.csv"),
                                     ContainsRegex("Cards differ +not detectably +yes")));
  const json runs = Json(both);
  ASSERT_EQ(runs.size(), 2U);
  EXPECT_EQ(runs[0]["bingo"]["winningCall"], runs[1]["bingo"]["winningCall"]);
  EXPECT_EQ(runs[1]["bingo"], Json({"--card-file", TwiceFile()})["bingo"]);
}

TEST(BingoSimulate, MergesShardsOfGivenCardsIntoTheWholeRun) {
  const std::string file = TwiceFile();
  const auto shard = [&](const std::string& index) {
    return WriteScratchFile(index + ".json",
                            Simulated({"--card-file", file, "--shard", index + "/2", "--json"}));
  };
  EXPECT_EQ(json::parse(test::OutputOf({"merge", shard("1"), shard("0"), "--json"}))["bingo"],
            Json({"--card-file", file})["bingo"]);
}

TEST(BingoSimulate, ListsTheEndsOfABigSetUnlessAskedForAll) {
  std::string text = kHeader;
  for (int card = 0; card < 70; ++card) text += "card" + std::to_string(card) + "," + kLow;
  const std::string file = WriteScratchFile("big.csv", text);
  EXPECT_THAT(Simulated({"--card-file", file}),
              AllOf(HasSubstr("best and worst 10 of 70"), Not(HasSubstr("card35"))));
  EXPECT_THAT(Simulated({"--card-file", file, "--all"}), HasSubstr("card35"));
}

TEST(BingoSimulate, KeepsNamesFromSteeringTheTerminal) {
  const std::string file = WriteScratchFile("escape.csv", kHeader + "a\x1b[2J,b\x1b[31m" + kLow);
  EXPECT_THAT(Simulated({"--card-file", file}) + Simulated({"--card-file", file, "--replay", "0"}),
              AllOf(HasSubstr("a\\x1b[2J"), Not(HasSubstr("\x1b"))));
}

TEST(BingoSimulate, SaysWhatIsWrong) {
  const std::string repeated =
      WriteScratchFile("repeated.csv", kHeader + "low," + kLow + "bad,,2" + kLow.substr(2));
  EXPECT_THAT(BingoRefusal({"--card-file", repeated}), HasSubstr("repeated.csv, line 3"));
  EXPECT_THAT(BingoRefusal({"--card-file", PairFile(), "--card-file", repeated}),
              HasSubstr("repeated.csv, line 3"));
  EXPECT_THAT(BingoRefusal({"--card-file", PairFile(), "--calls", "1,2,3,4,5"}),
              HasSubstr("5 ends the game"));
  EXPECT_THAT(
      BingoRefusal({"--card-file", PairFile(), "--card-file", TwiceFile(), "--replay", "0"}),
      HasSubstr("--replay"));
  EXPECT_THAT(BingoRefusal({"--calls", "5"}), HasSubstr("given cards"));
  EXPECT_THAT(BingoRefusal({"--cards", "5", "--mine", "6"}), HasSubstr("1 to 5"));
}

}  // namespace
}  // namespace oddswright::cli
