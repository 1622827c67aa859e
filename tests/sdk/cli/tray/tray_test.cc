#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <string>

#include "tests/support/process.h"

namespace oddswright::cli {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;

std::string Tray(const std::string& line) { return test::OutputOf(test::WordsOf("tray " + line)); }
std::string TrayRefusal(const std::string& line) {
  return test::RefusalOf(test::WordsOf("tray " + line));
}

TEST(TrayCommands, HaveAFlagForEveryRule) {
  const json run = json::parse(Tray(
      "simulate --trials 10 --json --colours 3 --bags 7 --pair 0 --line 1 --family 2 --clear 3 "
      "--wish 4 --wish-paid on-removal --hidden 5 --hidden-chance 2% --weights 1,9,19/2"));
  EXPECT_EQ(run["tray"]["rules"], json::parse(R"({
    "colours": 3, "bags": 7, "pair": 0, "line": 1, "family": 2, "clear": 3, "wish": 4,
    "wishPaid": "WISH_PAID_ON_REMOVAL", "hidden": 5, "hiddenChance": "2%",
    "weights": ["1", "9", "19/2"]})"));
}

TEST(TrayCommands, LeadWithTheAnswerForEachBundle) {
  const std::string sale =
      " --line 0 --wish-paid after-deal --bags 5,10 --price 15,29 --bag-cost 1";
  EXPECT_THAT(Tray("odds" + sale),
              AllOf(ContainsRegex("^The tray [^\n]*\n\nAn order of 5 bags receives"),
                    ContainsRegex("Expected profit +[0-9.]+ +9.6167\n"),
                    ContainsRegex("Chance of a loss +[0-9.]+% +2.2141%\n"),
                    HasSubstr("Family 全家福"), HasSubstr("at most 1e-10")));
  const json runs = json::parse(Tray("simulate --trials 1000 --json" + sale));
  EXPECT_EQ(runs[0]["seed"], runs[1]["seed"]);
  EXPECT_NEAR(runs[1]["tray"]["profit"]["lossChance"]["exact"], 0.022140979, 1e-9);
}

TEST(TrayCommands, WarnOfRulesThatAreNearlyEndless) {
  for (const std::string command : {"odds", "simulate --trials 100"}) {
    EXPECT_THAT(Tray(command + " --colours 7 --line 0 --clear 0 --wish 3"),
                HasSubstr("Warning: These rules earn 0.929 bags"));
  }
  EXPECT_THAT(Tray("simulate --weights 49,51 --line 0 --clear 0 --bags 1000 --trials 20 --seed 1"),
              HasSubstr("cut short there"));
}

TEST(TrayCommands, CheckADisputedOrder) {
  const std::string order = "replay --bags 3 --wish-colour 金 --opened 红、红、蓝";
  EXPECT_THAT(Tray(order), AllOf(HasSubstr("still owed 1 bag"), HasSubstr("never came up")));
  EXPECT_THAT(Tray(order + "、金、绿"),
              AllOf(HasSubstr("receives 5 bags: 3 bought and 2 earned."),
                    HasSubstr("+1 Pair 对对碰, cells 1 2"), HasSubstr("+1 Wish 许愿色, cell 1")));
  EXPECT_THAT(Tray(order + "、绿、绿"), HasSubstr("1 fewer than were opened"));
}

TEST(TrayCommands, SayWhatIsWrong) {
  EXPECT_THAT(TrayRefusal("odds --bags 5,10 --price 20"), HasSubstr("one price for each bundle"));
  EXPECT_THAT(TrayRefusal("odds --wish-paid later"), HasSubstr("at-once, after-deal or"));
  EXPECT_THAT(TrayRefusal("odds --confidence 0.9"), HasSubstr("it needs --orders"));
  EXPECT_THAT(TrayRefusal("simulate --pair 2"), HasSubstr("need not end"));
  EXPECT_THAT(TrayRefusal("simulate --bags 5,10 --shard 0/2"), HasSubstr("several bundles"));
  EXPECT_THAT(TrayRefusal("replay"), HasSubstr("or --opened"));
  EXPECT_THAT(TrayRefusal("replay --seed 1 --wish-colour 3"), HasSubstr("it needs --opened"));
}

}  // namespace
}  // namespace oddswright::cli
