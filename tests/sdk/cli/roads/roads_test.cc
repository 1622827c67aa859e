#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "tests/support/files.h"
#include "tests/support/process.h"
#include "tests/support/reference.h"

namespace oddswright {
namespace {

using nlohmann::json;
using test::OutputOf;
using test::RefusalOf;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

// As the reference writes a grid. Each letter is the one after the enum value's prefix.
json GridOf(const json& road, const char* field, size_t prefix, char letter_case) {
  std::vector<std::string> grid(6, std::string(road["columns"].get<size_t>(), '.'));
  for (const json& cell : road["cells"]) {
    grid[cell["row"]][cell["column"]] =
        static_cast<char>(cell[field].get<std::string>()[prefix] - 'A' + letter_case);
  }
  return grid;
}

json AskLetter(const json& colour) {
  if (colour == "ROAD_COLOUR_UNSPECIFIED") return nullptr;
  return colour == "ROAD_COLOUR_RED" ? "r" : "b";
}

void ExpectBoard(const json& expected) {
  SCOPED_TRACE(expected["results"].dump());
  const json board = json::parse(OutputOf({"baccarat", "roads", expected["results"], "--json"}));
  EXPECT_EQ(GridOf(board["bigRoad"], "winner", 7, 'A'), expected["big_road"]);
  json ties = json::array();
  for (const json& cell : board["bigRoad"]["cells"]) ties.push_back(cell["ties"]);
  EXPECT_EQ(ties, expected["ties"]);
  for (const auto& [ours, theirs] : {std::pair{"bigEyeBoy", "big_eye_boy"},
                                     {"smallRoad", "small_road"},
                                     {"cockroachPig", "cockroach_pig"}}) {
    EXPECT_EQ(GridOf(board[ours], "colour", 12, 'a'), expected[theirs]["grid"]);
    EXPECT_EQ(AskLetter(board["askRoads"]["banker"][ours]), expected["ask"]["B"][theirs]);
    EXPECT_EQ(AskLetter(board["askRoads"]["player"][ours]), expected["ask"]["P"][theirs]);
  }
}

TEST(BaccaratRoads, ReproducesEveryReferenceBoard) {
  const json reference = test::Reference("roads-computed");
  for (const char* kind : {"traps", "shoes"}) {
    ASSERT_FALSE(reference[kind].empty());
    for (const json& board : reference[kind]) ExpectBoard(board);
  }
}

TEST(BaccaratRoads, GivesOneBoardForEverySpelling) {
  const std::string board = OutputOf({"baccarat", "roads", "b,b,p,t"});
  EXPECT_THAT(board, AllOf(HasSubstr("\nB  P1\nB  .\n"), Not(HasSubstr("\x1b"))));
  EXPECT_EQ(OutputOf({"baccarat", "roads", "莊莊閒和"}), board);
  EXPECT_EQ(OutputOf({"baccarat", "roads", "庄庄闲和"}), board);
  EXPECT_EQ(OutputOf({"baccarat", "roads", "B", "B", "P", "T"}), board);
  EXPECT_EQ(OutputOf({"baccarat", "roads", "3211", "--codes", "1=B,2=P,3=T", "--newest-first"}),
            board);
  const std::string gbk = test::WriteScratchFile(
      "gbk.csv",
      "\xBE\xD6,\xBD\xE1\xB9\xFB\r\n1,\xD7\xAF\r\n2,\xD7\xAF\r\n3,\xCF\xD0\r\n4,\xBA\xCD");
  EXPECT_EQ(OutputOf({"baccarat", "roads", "--file", gbk}), board);
}

TEST(BaccaratRoads, SaysWhichShoeItDrew) {
  const test::Finished last = test::Oddswright({"baccarat", "roads", "--file", "-"}, "BBB\nPP\n");
  EXPECT_THAT(last.out, HasSubstr("2 hands"));
  EXPECT_THAT(last.err, HasSubstr("the last of 2 shoes"));
  EXPECT_THAT(OutputOf({"baccarat", "roads", "--file", "-", "--shoe-number", "1"}, "BBB\nPP\n"),
              HasSubstr("3 hands"));
  EXPECT_THAT(RefusalOf({"baccarat", "roads", "BP", "--shoe-number", "2"}), HasSubstr("1 to 1"));
}

TEST(BaccaratRoads, RefusesBadInput) {
  EXPECT_THAT(RefusalOf({"baccarat", "roads"}), HasSubstr("--file"));
  EXPECT_THAT(RefusalOf({"baccarat", "roads", "BPXB"}), HasSubstr("is not a result"));
  EXPECT_THAT(RefusalOf({"baccarat", "roads", "BP", "--rows", "0"}), HasSubstr("1 to 30"));
  EXPECT_THAT(RefusalOf({"baccarat", "roads", "--file", "-"}, "p1,p2,b1,b2\n9,K,1,1\n2,3,4,K\n"),
              AllOf(HasSubstr("line 3"), HasSubstr("third card is missing")));
}

TEST(BaccaratAudit, CitesTheLineOfAFault) {
  EXPECT_THAT(OutputOf({"baccarat", "audit", "-"},
                       "pcard1,pcard2,pcard3,bcard1,bcard2,bcard3,winner\n"
                       "9,K,,A,A,,Player\n"
                       "2,3,Q,4,K,5,Banker\n"),
              AllOf(HasSubstr("3     1     2  banker drew on 4 against a third card worth 0"),
                    HasSubstr("Verdict: faults found")));
  EXPECT_THAT(RefusalOf({"baccarat", "signals", "-"}, "BPB\nBP?\n"), HasSubstr("line 2"));
}

TEST(BaccaratSignals, FindsAShoeThatAlwaysAlternates) {
  std::string log;
  for (int i = 0; i < 200; ++i) log += "BP";
  const json report = json::parse(OutputOf({"baccarat", "signals", "-", "--json"}, log));
  EXPECT_EQ(report["signals"][1]["hits"], "396");
  EXPECT_EQ(report["finding"], "SIGNAL_FINDING_DEPARTS");
}

}  // namespace
}  // namespace oddswright
