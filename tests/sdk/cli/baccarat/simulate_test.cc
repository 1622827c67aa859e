#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "tests/support/files.h"
#include "tests/support/process.h"

namespace oddswright::cli {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;

std::string Baccarat(const std::string& line, const std::string& input = "") {
  return test::OutputOf(test::WordsOf("baccarat " + line + " --seed 1"), input);
}

std::string BaccaratRefusal(const std::string& line) {
  return test::RefusalOf(test::WordsOf("baccarat " + line));
}

json RulesOfSession(const std::string& flags, const std::string& input = "") {
  return json::parse(
      Baccarat("session --json --trials 1 " + flags, input))["betting"]["experiment"];
}

TEST(Simulate, ShowsEachReturnBesideItsExactValue) {
  EXPECT_THAT(
      Baccarat("simulate --trials 20000"),
      AllOf(HasSubstr("8 decks, no burn, cut 50 to 70"), ContainsRegex("Hands a shoe +72\\.[45]"),
            ContainsRegex("Return on banker [^\n]* -1\\.0579%"),
            HasSubstr("First hand of each shoe")));
}

TEST(Simulate, CountsCards) {
  const json result = json::parse(
      Baccarat("simulate --procedure casino --bet dragon-7 --tags=0,0,0,-1,-1,-1,-1,2,2,0 "
               "--trigger 4 --trials 200000 --json"))["baccarat"];
  EXPECT_NEAR(result["handsPerShoe"]["mean"]["value"].get<double>(), 81.28, 0.02);
  EXPECT_NEAR(result["bets"][0]["strategy"]["betRate"]["value"].get<double>(), 0.0917, 0.001);
}

TEST(Simulate, SetsThePartsOfAProcedureOneByOne) {
  EXPECT_EQ(Baccarat("simulate --trials 100 --procedure casino"),
            Baccarat("simulate --trials 100 --burn --cut 14 --extra-hand"));
  EXPECT_EQ(
      Baccarat("simulate --trials 100"),
      Baccarat("simulate --trials 100 --procedure casino --no-burn --cut 50-70 --no-extra-hand"));
}

TEST(Simulate, ResumesAllBetsAsTheFirstReleaseHadThem) {
  std::string all_of_first_release;
  for (const std::string& name : test::WordsOf(
           "banker player tie banker-no-commission banker-ez player-pair banker-pair either-pair "
           "perfect-pair big small dragon-7 panda-8 lucky-6 super-6 big-tiger small-tiger "
           "dragon-bonus-player dragon-bonus-banker tie-0 tie-1 tie-2 tie-3 tie-4 tie-5 tie-6 "
           "tie-7 tie-8 tie-9")) {
    all_of_first_release += " --bet " + name;
  }
  const auto resume = [](const std::string& saved_bets, const std::string& bets) {
    const std::string saved =
        test::WriteScratchFile("half.json", Baccarat("simulate --json --trials 50" + saved_bets));
    return test::Oddswright(
        test::WordsOf("baccarat simulate --trials 100 --resume " + saved + " " + bets));
  };

  for (const std::string others : {"", " --bet lucky-nines --tie-odds 9:1"}) {
    const std::string old_bets = all_of_first_release + others;
    const test::Finished old = resume(old_bets, "--bet all" + others);
    EXPECT_EQ(old.out, Baccarat("simulate --trials 100" + old_bets));
    EXPECT_THAT(old.err, HasSubstr("without the newer presets, from tiger-pair on"));
  }
  EXPECT_EQ(resume(" --bet all", "--bet all").out, Baccarat("simulate --trials 100 --bet all"));
  EXPECT_THAT(resume(" --bet banker --bet player", "--bet all").err,
              HasSubstr("it differs from the checkpoint's"));
}

TEST(Simulate, ReplaysAShoe) {
  EXPECT_THAT(Baccarat("simulate --procedure casino --bet dragon-7 --perfect-play --replay 0"),
              AllOf(HasSubstr("Burned"), ContainsRegex("Result +Edge +dragon-7"),
                    ContainsRegex("\n +1 [^\n]* -[78]\\.[0-9]+% +\\.\n")));
}

TEST(Simulate, RefusesBadInput) {
  EXPECT_THAT(BaccaratRefusal("simulate --cut 3"), HasSubstr("could empty the shoe"));
  EXPECT_THAT(BaccaratRefusal("simulate --cut deep"), HasSubstr("such as 50-70"));
  EXPECT_THAT(BaccaratRefusal("simulate --tags=0,0,0,-1,-1,-1,-1,2,2,0"), HasSubstr("trigger"));
  EXPECT_THAT(BaccaratRefusal("simulate --perfect-play --bet player-pair"),
              HasSubstr("card values"));
}

TEST(Session, ReadsEveryWayToPickASide) {
  EXPECT_EQ(RulesOfSession("--side Player")["fixedBet"]["name"], "player");
  EXPECT_EQ(RulesOfSession("--side oppose")["sideChoice"]["lastResult"], "LAST_RESULT_OPPOSE");
  EXPECT_EQ(RulesOfSession("--side BBP")["sideChoice"]["sequence"]["sides"],
            json({"WINNER_BANKER", "WINNER_BANKER", "WINNER_PLAYER"}));
  const json jump =
      RulesOfSession("--side single-jump --pattern-length 3 --banker-bet banker-ez")["sideChoice"];
  EXPECT_EQ(jump["pattern"]["pattern"], "ROAD_PATTERN_SINGLE_JUMP");
  EXPECT_EQ(jump["pattern"]["minimums"]["singleJump"], 3);
  EXPECT_EQ(jump["bankerBet"]["name"], "banker-ez");
  EXPECT_EQ(RulesOfSession("--bet tie=9:1")["fixedBet"]["lines"][0]["pays"]["win"], 9);
  const std::string mine = R"({"name": "mine", "lines": [{"pays": {"win": 3}}]})";
  EXPECT_EQ(RulesOfSession("--bet-file -", mine)["fixedBet"]["name"], "mine");
}

TEST(Session, ReadsMoneyAndSystemsAsPeopleWriteThem) {
  const json rules = RulesOfSession(
      "--staking D'Alembert --unit 2.50 --table-min 1 --table-max 90 --bankroll 100/3 "
      "--stop-loss 20 --stop-win 7");
  EXPECT_EQ(rules["staking"], "STAKING_SYSTEM_DALEMBERT");
  EXPECT_EQ(json({rules["unit"], rules["tableMinimum"], rules["tableMaximum"], rules["bankroll"],
                  rules["stopLoss"], rules["stopWin"]}),
            json({"2.5", "1", "90", "100/3", "20", "7"}));
  EXPECT_EQ(RulesOfSession("--staking Labouchère")["staking"], "STAKING_SYSTEM_LABOUCHERE");
}

TEST(Session, ShowsTheLossBesideTheHouseEdge) {
  EXPECT_THAT(Baccarat("session --staking martingale --trials 2000 --stop-win 20"),
              AllOf(HasSubstr("Loss per unit staked"), ContainsRegex("staked[ \n]is[ \n]1.0579%"),
                    HasSubstr("Chance of ending at the stop-win"), HasSubstr("Worst drawdown")));
  EXPECT_THAT(Baccarat("session --side follow --replay 3"),
              AllOf(HasSubstr("new shoe"), HasSubstr("It ended after all its hands")));
}

TEST(Session, ComparesTheSystemsOnTheSameCards) {
  const json runs =
      json::parse(test::OutputOf(test::WordsOf("baccarat session --compare --trials 100 --json")));
  ASSERT_EQ(runs.size(), 7);
  EXPECT_EQ(runs[0]["seed"], runs[6]["seed"]);
  EXPECT_EQ(runs[6]["betting"]["experiment"]["staking"], "STAKING_SYSTEM_ONE_THREE_TWO_SIX");
  EXPECT_THAT(Baccarat("session --compare --trials 100"),
              ContainsRegex("labouchere [^\n]* 1\\.058%"));
}

TEST(Session, RefusesBadInput) {
  EXPECT_THAT(BaccaratRefusal("session --staking oscar"), HasSubstr("flat, martingale"));
  EXPECT_THAT(BaccaratRefusal("session --side BTP"), HasSubstr("not a way to pick a side"));
  EXPECT_THAT(BaccaratRefusal("session --banker-bet banker-ez"), HasSubstr("use --bet"));
  EXPECT_THAT(BaccaratRefusal("session --pattern-length 3"), HasSubstr("road pattern"));
  EXPECT_THAT(BaccaratRefusal("session --bankroll 0"), HasSubstr("more than 0"));
}

}  // namespace
}  // namespace oddswright::cli
