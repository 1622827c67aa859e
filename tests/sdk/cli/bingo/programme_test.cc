#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "tests/support/files.h"
#include "tests/support/process.h"

namespace oddswright::cli {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;

const char kSmallProgramme[] = R"({"balls": 30, "cards": 12, "price": "1", "prizes": [
  {"name": "line", "pattern": "line", "amount": "25%"},
  {"name": "corners", "pattern": "corners", "after": "line", "within": 10, "amount": "8"},
  {"name": "house", "pattern": "coverall", "amount": "5"}]})";

std::vector<std::string> WithProgramme(const std::string& words, const std::string& programme) {
  std::vector<std::string> command = test::WordsOf("bingo " + words + " --programme");
  command.push_back(test::WriteScratchFile("programme.json", programme));
  return command;
}

TEST(ProgrammeCommands, OddsGiveWhatIsExactAndNameWhatIsNot) {
  EXPECT_THAT(test::OutputOf(WithProgramme("odds --room-sizes 10-30:10,100", kSmallProgramme)),
              AllOf(ContainsRegex("Return to player +at least 66.6667%"),
                    ContainsRegex("corners +its cost +it may have to wait"),
                    ContainsRegex("30 +30.00 +at least 41.6667%")));
}

TEST(ProgrammeCommands, FlagsReplaceTheFilesOwn) {
  EXPECT_THAT(
      test::OutputOf(WithProgramme("odds --cards 40 --price 0.50",
                                   R"({"cards": 9, "prizes": {"pattern": "x", "amount": 15}})")),
      AllOf(HasSubstr("40 random cards at 0.50 each"), ContainsRegex("Return to player +75.0000%"),
            ContainsRegex("Breaks even +30 cards")));
}

TEST(ProgrammeCommands, ARunResumesWithoutItsFile) {
  const auto json_of = [](const std::vector<std::string>& command) {
    nlohmann::json run = nlohmann::json::parse(test::OutputOf(command));
    run.erase("timing");
    return run;
  };
  const std::string half = test::WriteScratchFile(
      "half.json",
      test::OutputOf(WithProgramme("simulate --seed 1 --trials 20 --json", kSmallProgramme)));
  EXPECT_EQ(json_of({"bingo", "simulate", "--resume", half, "--trials", "40", "--json"}),
            json_of(WithProgramme("simulate --seed 1 --trials 40 --json", kSmallProgramme)));
  EXPECT_THAT(test::RefusalOf({"bingo", "simulate", "--resume", half, "--cards", "7"}),
              HasSubstr("--resume: it holds a programme"));
  EXPECT_THAT(test::OutputOf({"bingo", "simulate", "--resume", half}),
              HasSubstr("20 rooms, seed 1"));
}

TEST(ProgrammeCommands, NameTheFileAndTheFieldAtFault) {
  for (const std::string command : {"odds", "simulate"}) {
    EXPECT_THAT(
        test::RefusalOf(WithProgramme(command, R"({"prizes": {"pattern": "t", "after": "x"}})")),
        HasSubstr(R"(programme.json: prizes[0].after: no prize is named "x")"));
    EXPECT_THAT(test::RefusalOf(
                    WithProgramme(command, R"([{"cards": 5, "prizes": {"pattern": "t"}}, {}])")),
                HasSubstr("programme.json, game 2: prizes: a programme needs at least one prize"));
    EXPECT_THAT(test::RefusalOf(WithProgramme(command + " --prize 5", kSmallProgramme)),
                HasSubstr("--prize: this is for a game of one pattern"));
    EXPECT_THAT(test::RefusalOf(WithProgramme(command + " --room-sizes 9-5", kSmallProgramme)),
                HasSubstr("not a rising range"));
    EXPECT_THAT(test::RefusalOf({"bingo", command, "--room-sizes", "5"}),
                HasSubstr("needs a --programme"));
  }
}

TEST(ProgrammeCommands, SingleTicketsAreSimulatedToo) {
  EXPECT_THAT(test::OutputOf(test::WordsOf(
                  "bingo simulate --balls 90 --cards 6 --single-tickets --trials 100")),
              HasSubstr("6 single tickets, dealt anew"));
}

}  // namespace
}  // namespace oddswright::cli
