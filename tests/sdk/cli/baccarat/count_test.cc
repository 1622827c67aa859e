#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <string>

#include "tests/support/files.h"
#include "tests/support/process.h"

namespace oddswright::cli {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;

std::string Counting(const std::string& flags, const std::string& input = "") {
  return test::OutputOf(test::WordsOf("baccarat count --seed 1 " + flags), input);
}

std::string CountRefusal(const std::string& flags) {
  return test::RefusalOf(test::WordsOf("baccarat count " + flags));
}

TEST(CountCommand, LeadsWithTheBestTrigger) {
  EXPECT_THAT(Counting("--bet dragon-7 --trials 20000 --perfect-play"),
              AllOf(HasSubstr("8 decks, a burn, cut 14, an extra hand\n\nThe best trigger is 4"),
                    HasSubstr("Cut 52: "), ContainsRegex("\n +4 +9\\.[012][^\n]* best\n"),
                    ContainsRegex("\nperfect +11\\.")));
}

TEST(CountCommand, SaysWhenTheBestMayLieBeyondTheTable) {
  EXPECT_THAT(Counting("--bet dragon-7 --trials 2000 --triggers 8,9 --cuts 20"),
              HasSubstr("The best trigger is 8"));
  EXPECT_THAT(Counting("--bet dragon-7 --trials 2000 --triggers 8,9"), HasSubstr("beyond"));
}

TEST(CountCommand, TakesABetFromAFileWithItsMeter) {
  const std::string bet = R"({"name": "mine", "lines": [
      {"when": {"winner": "tie", "player": {"totals": [0]}}, "meterShare": "1"}]})";
  const nlohmann::json result = nlohmann::json::parse(
      Counting("--bet-file - --meter 151 --trials 1000 --json", bet))["count"];
  const nlohmann::json preset =
      nlohmann::json::parse(Counting("--bet tie-0 --trials 1000 --json"))["count"];
  EXPECT_EQ(result["cuts"], preset["cuts"]);
}

TEST(CountCommand, ReplaysAShoe) {
  EXPECT_THAT(Counting("--bet dragon-7 --replay 3"),
              AllOf(HasSubstr("Shoe 3 of seed 1, counting dragon-7"), HasSubstr("cut 52\n")));
}

TEST(CountCommand, TakesOnlyOneBet) {
  const std::string file = test::WriteScratchFile("one.json", R"({"name": "banker"})");
  EXPECT_THAT(CountRefusal("--bet tie --bet-file " + file), HasSubstr("excludes"));
  const std::string two =
      test::WriteScratchFile("two.json", R"([{"name": "big"}, {"name": "tie"}])");
  EXPECT_THAT(CountRefusal("--bet-file " + two), HasSubstr("two.json: it holds 2 bets"));
  EXPECT_THAT(CountRefusal("--pays 1=30:1"), HasSubstr("no bet is given"));
}

}  // namespace
}  // namespace oddswright::cli
