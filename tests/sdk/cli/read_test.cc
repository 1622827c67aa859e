#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <sstream>
#include <string>
#include <vector>

#include "tests/support/process.h"

namespace oddswright {
namespace {

using nlohmann::json;
using testing::HasSubstr;

std::vector<json> MessagesRead(const std::string& arguments, const std::string& file) {
  std::istringstream lines(test::OutputOf(test::WordsOf("read " + arguments + " -"), file));
  std::vector<json> messages;
  for (std::string line; std::getline(lines, line);) messages.push_back(json::parse(line));
  return messages;
}

TEST(ReadCommand, GivesCardsWithTheirFormat) {
  const json set = MessagesRead("cards", "1 11 21\n2 12 22\n3 13 23\n").at(0);
  EXPECT_EQ(set["format"]["balls"], 30);
  EXPECT_EQ(set["cards"]["numbers"], json({1, 11, 21, 2, 12, 22, 3, 13, 23}));
}

TEST(ReadCommand, GivesAPatternAndBets) {
  EXPECT_EQ(MessagesRead("pattern", "X.X\n.X.\nX.X\n").at(0)["shapes"][0]["picture"],
            "X.X/.X./X.X");
  EXPECT_EQ(MessagesRead("bets", R"({"name": "tie", "pays": "9:1"})").at(0)["bets"][0]["pays"],
            json({{"win", 9}, {"stake", 1}, {"quotedFor", false}}));
}

TEST(ReadCommand, GivesALogInChunksOrInShoes) {
  const json chunk = MessagesRead("history --codes 1=B,2=P", "112\n21\n").at(0);
  EXPECT_EQ(chunk["winners"], json({"WINNER_BANKER", "WINNER_BANKER", "WINNER_PLAYER",
                                    "WINNER_PLAYER", "WINNER_BANKER"}));
  EXPECT_EQ(chunk["shoeStarts"].back(), 3);

  const std::vector<json> shoes = MessagesRead("shoes", "BBP\nTB\n");
  ASSERT_EQ(shoes.size(), 2);
  EXPECT_EQ(shoes[0]["hands"].size(), 3);
  EXPECT_EQ(shoes[1]["hands"][0]["winner"], "WINNER_TIE");
}

TEST(ReadCommand, RefusesABadFileByItsLine) {
  EXPECT_THAT(test::RefusalOf({"read", "history", "-"}, "BBP\nBPB\nBXP\n"), HasSubstr("line 3"));
}

}  // namespace
}  // namespace oddswright
