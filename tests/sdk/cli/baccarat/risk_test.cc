#include <gmock/gmock.h>

#include <string>

#include "tests/support/files.h"
#include "tests/support/process.h"

namespace oddswright {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

std::string RiskReportOf(const std::string& flags) {
  return test::OutputOf(test::WordsOf("baccarat risk " + flags));
}

TEST(BaccaratRisk, ShowsTheReferenceLossesAndItsAssumption) {
  const std::string report = RiskReportOf("--stake banker-ez=10 --stake dragon-7=1 --hands 1000");
  EXPECT_THAT(report, ContainsRegex("99.9% loss +931.00\n99% loss +653.00\n"));
  EXPECT_THAT(report, ContainsRegex("being behind +30.6103%\n"));
  EXPECT_THAT(report, HasSubstr("Hands are taken as independent"));
  EXPECT_THAT(
      RiskReportOf("--stake banker=100 --rebate 20%"),
      ContainsRegex(
          "gain 22.5319 a trip.*ahead by more than +390.00\n.*behind by more than +420.00"));
}

TEST(BaccaratRisk, StakesOnBetsThatOtherFlagsChangeOrGive) {
  const std::string file = test::WriteScratchFile(
      "mine.json", R"({"lines": [{"when": {"winner": "tie"}, "pays": "9:1"}]})");
  const std::string edge = "5.00 +4.8440%";
  for (const std::string& flags :
       {std::string("--stake tie=5 --tie-odds 9:1"), std::string("--stake tie=9:1=5"),
        std::string("--stake tie=5 --pays 1=9:1"), "--stake mine=5 --bet-file " + file}) {
    const std::string report = RiskReportOf("--hands 10 " + flags);
    EXPECT_THAT(report, ContainsRegex(edge));
    EXPECT_THAT(report, testing::Not(HasSubstr("banker")));
  }
}

TEST(BaccaratRisk, RefusesStakesThatDoNotFit) {
  const auto refusal = [](const std::string& flags) {
    return test::RefusalOf(test::WordsOf("baccarat risk " + flags));
  };
  EXPECT_THAT(refusal("--stake banker"), HasSubstr("BET=AMOUNT"));
  EXPECT_THAT(refusal("--stake tie=-5"), HasSubstr("--stake tie: -5 is out of range"));
  EXPECT_THAT(refusal("--stake tie=1 --stake tie=2"), HasSubstr("has a stake already"));
  EXPECT_THAT(refusal("--stake tie=1 --bet big"), HasSubstr("\"big\" has none"));
  EXPECT_THAT(refusal("--bet banker --bet player --bet tie --stake banker=3"),
              HasSubstr("\"player\" has none"));
  EXPECT_THAT(refusal("--stake banker=5 --tie-odds 9:1"), HasSubstr("it changes the preset tie"));
}

}  // namespace
}  // namespace oddswright
