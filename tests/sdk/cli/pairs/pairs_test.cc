#include <gmock/gmock.h>

#include <map>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "tests/support/files.h"
#include "tests/support/process.h"
#include "tests/support/reference.h"

namespace oddswright::cli {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

std::string Pairs(const std::string& line) {
  return test::OutputOf(test::WordsOf("pairs " + line));
}
std::string PairsRefusal(const std::string& line) {
  return test::RefusalOf(test::WordsOf("pairs " + line));
}

json PairsJson(const std::string& line) {
  json answer = json::parse(Pairs(line + " --json"));
  answer.erase("timing");
  return answer;
}

std::string FractionText(const json& number) {
  const std::string denominator = number["denominator"];
  return number["numerator"].get<std::string>() + (denominator == "1" ? "" : "/" + denominator);
}

TEST(PairsOdds, GivesEveryFractionOfTheReference) {
  const std::map<std::string, std::string> flags = {{"default", ""},
                                                    {"bonus repeats", "--bonus-repeats"},
                                                    {"luck draws 4", "--luck-draws 4"},
                                                    {"opening 40", "--opening 40"}};
  for (const auto& [name, flag] : flags) {
    const json score = PairsJson("odds " + flag)["score"];
    json ours = {{"mean", FractionText(score["mean"])}};
    for (const json& point : score["points"]) {
      ours["scores"][point["value"].dump()] = FractionText(point["chance"]);
    }
    EXPECT_EQ(ours, test::Reference("pairs-computed")[name]) << name;
  }
}

TEST(PairsOdds, ShowsTheMeansAndWhatEachRuleIsWorth) {
  EXPECT_THAT(
      Pairs("odds"),
      AllOf(ContainsRegex("Mean +6.2219 +18.1171"), ContainsRegex("Highest possible +15 "),
            ContainsRegex("like any other +4.8976"), ContainsRegex("Luck draws nothing +4.8414"),
            ContainsRegex("no bonus +5.5800")));
  EXPECT_THAT(Pairs("odds --no-bonus --no-rule-worth"),
              AllOf(ContainsRegex("Mean +5.5(80|799)"), Not(HasSubstr("worth"))));
  EXPECT_THAT(Pairs("odds --fractions --quantile 0.99"),
              AllOf(HasSubstr("390625/220343266"), ContainsRegex("99% quantile +13 ")));
}

TEST(PairsOdds, TakesRulesFromAFileAndFlagsOverThem) {
  const std::string file =
      test::WriteScratchFile("rules.json", R"({"numbers": 4, "copies": 3, "bonusRepeats": true})");
  EXPECT_EQ(
      PairsJson("odds --copies 2 --luck-cards 6 --opening 5 --pair-draws 0 --wish 3 --wish-draws 7 "
                "--luck-draws 8 --bonus-from 1 --bonus-draws 9 --rules-file " +
                file)["rules"],
      json::parse(R"({"numbers": 4, "copies": 2, "luckCards": 6, "opening": 5, "pairDraws": 0,
                            "wish": 3, "wishDraws": 7, "luckDraws": 8, "bonusFrom": 1,
                            "bonusDraws": 9, "bonusRepeats": true})"));
}

TEST(PairsOdds, GoesOnFromAGameInProgress) {
  EXPECT_THAT(Pairs("odds --drawn 2,2,L,3,4,5,6,7,8"),
              AllOf(ContainsRegex("Tray +3 4 5 6 7 8\n"), ContainsRegex("Draws owed +4\n")));
}

// An opening of the whole deck always draws 46 cards and scores 18.
TEST(PairsOdds, PricesAGame) {
  EXPECT_THAT(
      Pairs("odds --opening 46 --price 30 --card-cost 0.5 --fixed-cost 2 --prize 18=4 --prize 3=9"),
      AllOf(ContainsRegex("Break-even price +29.0000"), ContainsRegex("Expected profit +1.0000"),
            ContainsRegex("Chance of a loss +0.0000%\n")));
}

TEST(PairsSimulate, DrawsTheHistogramAndJudgesTheNormalCurve) {
  EXPECT_THAT(Pairs("simulate --seed 1"),
              AllOf(HasSubstr("10,000 games"), HasSubstr("█●█"), HasSubstr("agree with the exact"),
                    HasSubstr("fits badly"), HasSubstr("at 4 and 7"), HasSubstr("** BONUS **")));
}

TEST(PairsSimulate, FindsTheSameBestGameOnAnyThreadsAndShards) {
  const std::string run = "simulate --seed 5 --wish 7 --trials 100000";
  const json whole = PairsJson(run + " --threads 1");
  EXPECT_EQ(PairsJson(run + " --threads 2"), whole);
  EXPECT_EQ(PairsJson(run + " --threads 7"), whole);

  const std::string first = test::WriteScratchFile("0.json", Pairs(run + " --shard 0/2 --json"));
  const std::string second = test::WriteScratchFile("1.json", Pairs(run + " --shard 1/2 --json"));
  EXPECT_EQ(json::parse(test::OutputOf({"merge", second, first, "--json"}))["pairs"],
            whole["pairs"]);
}

TEST(PairsReplay, PlaysTheBestGameAgainByItsTrialOrItsCards) {
  const json result = PairsJson("simulate --seed 5 --wish 7")["pairs"];
  const json& best = result["bestGame"];
  const std::string trial = result["bestTrial"];
  EXPECT_EQ(PairsJson("replay --wish 7 --seed 5 --trial " + trial)["pairs"], best);
  EXPECT_EQ(PairsJson("replay --wish 7 --deck " + best["drawn"].dump())["pairs"], best);
}

TEST(PairsReplay, SaysWhenTheDeckRunsOut) {
  EXPECT_THAT(Pairs("replay --numbers 2 --copies 2 --opening 3 --deck 1,1,2,2,L"),
              ContainsRegex("wish pair of 1 +3 +2 L \\(deck empty\\) +1 +5 +2 2 L\n"));
}

TEST(Pairs, RefusesBadInputAndSaysWhy) {
  EXPECT_THAT(PairsRefusal("odds --opening 47"), HasSubstr("opening: 47 is out of range"));
  EXPECT_THAT(PairsRefusal("simulate --wish 10"),
              HasSubstr("wish: 10 is out of range; it must be 1 to 9"));
  EXPECT_THAT(PairsRefusal("odds --numbers 30 --copies 30 --opening 60"),
              HasSubstr("pairs simulate"));
  EXPECT_THAT(PairsRefusal("odds --prize 5"), HasSubstr("SCORE=COST"));
  EXPECT_THAT(PairsRefusal("odds --drawn 1,x"), HasSubstr("--drawn: card 2"));
  EXPECT_THAT(PairsRefusal("replay"), HasSubstr("give --seed and --trial, or --deck"));
  EXPECT_THAT(PairsRefusal("replay --deck 1,2,3"), HasSubstr("too few cards: 3;"));
}

}  // namespace
}  // namespace oddswright::cli
