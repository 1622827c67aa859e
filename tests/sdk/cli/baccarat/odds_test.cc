#include <gmock/gmock.h>

#include <algorithm>
#include <sstream>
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

Words OddsCommand(Words flags) {
  flags.insert(flags.begin(), {"baccarat", "odds"});
  return flags;
}

std::string Odds(const Words& flags) { return test::OutputOf(OddsCommand(flags)); }
std::string Refusal(const Words& flags) { return test::RefusalOf(OddsCommand(flags)); }

TEST(BaccaratOdds, GivesThePublishedWaysAndEdges) {
  EXPECT_THAT(Odds({}),
              AllOf(ContainsRegex("banker +2,292,252,566,437,888"),
                    ContainsRegex("player +2,230,518,282,592,256"),
                    ContainsRegex("tie +475,627,426,473,216"), ContainsRegex("banker +1.0579%"),
                    ContainsRegex("player +1.2351%"), ContainsRegex("tie +14.3596%")));
}

TEST(BaccaratOdds, ReadsBackEachPresetOnCardsFromItsFile) {
  for (const std::string name : {"lucky-nines", "monkey-6", "jackpot-baccarat", "tiger-pair"}) {
    const std::string file = WriteScratchFile("preset.json", test::OutputOf({"presets", name}));
    EXPECT_EQ(Odds({"--bet-file", file, "--json"}), Odds({"--bet", name, "--json"}));
  }
}

TEST(BaccaratOdds, NeedsSuitsOnTheTableOnlyForBetsOnCards) {
  EXPECT_THAT(Odds({"--bet", "all", "--player", "7,Q", "--banker", "2,3"}), HasSubstr("lucky-7"));
  EXPECT_THAT(Refusal({"--bet", "all-cards", "--player", "7,Q"}), HasSubstr("its suit"));
  // Of 415 cards, 8 are its queen and 95 others of its suit.
  EXPECT_THAT(Odds({"--bet", "all-cards", "--player", "Kh"}),
              ContainsRegex("majestic-match-player +-30.2410%"));
}

TEST(BaccaratOdds, SaysWhatIsWrongWithAConditionOnCards) {
  const auto refusal = [](const std::string& when) {
    return Refusal(
        {"--bet-file",
         WriteScratchFile("cards.json", R"({"lines": [{"pays": 1, "when": )" + when + "}]}")});
  };
  EXPECT_THAT(refusal(R"({"among": [{"ranks": ["J", 11], "count": [1]}]})"),
              AllOf(HasSubstr("among[0].ranks[1]"), HasSubstr("not a rank")));
  EXPECT_THAT(refusal(R"({"not": {"among": [{"ranks": ["9"]}]}})"),
              AllOf(HasSubstr("not.among[0]"), HasSubstr("says nothing")));
  EXPECT_THAT(refusal(R"({"among": [{"groups": [4, 3]}]})"), HasSubstr("groups"));
  EXPECT_THAT(refusal(R"({"among": [{"suits": ["cups"], "count": [1]}]})"), HasSubstr("spades"));
  std::string nested;
  for (int i = 0; i < 8; ++i) nested += R"({"not": )";
  EXPECT_THAT(refusal(nested + "{}" + std::string(8, '}')), HasSubstr("more than 8 deep"));
}

TEST(BaccaratOdds, ChangesCommissionAndTieOdds) {
  EXPECT_THAT(Odds({"--decks", "6", "--commission", "4", "--tie-odds", "9:1"}),
              AllOf(ContainsRegex("banker +0.5972%"), ContainsRegex("tie +4.9313%")));
  EXPECT_THAT(Odds({"--bet", "tie=9"}), ContainsRegex("tie +4.8440%"));
  EXPECT_THAT(Refusal({"--bet", "player", "--commission", "4"}), HasSubstr("add --bet banker"));
}

TEST(BaccaratOdds, PricesPublishedBetsFromFilesAlone) {
  const json published = test::Reference("baccarat-published");
  const json bets =
      json::parse(
          Odds({"--json", "--bet-file", test::TestFilePath("../docs/examples/tiger-pair.json"),
                "--bet-file", test::TestFilePath("../docs/examples/three-giving-eight.json")}))
          .at("shoes")
          .at(0)
          .at("bets");
  EXPECT_NEAR(100 * bets.at(0).at("houseEdge").at("value").get<double>(),
              published.at("tiger_pair").at("house_edge_pct"), 0.005);
  EXPECT_NEAR(100 * bets.at(1).at("houseEdge").at("value").get<double>(),
              published.at("3_giving_8").at("house_edge_pct"), 0.0005);
}

TEST(BaccaratOdds, APresetPrintedAsAFileIsTheSameBet) {
  const std::string file =
      WriteScratchFile("mine.json", test::OutputOf({"presets", "dragon-bonus-banker"}));
  EXPECT_EQ(Odds({"--bet-file", file}), Odds({"--bet", "dragon-bonus-banker"}));
}

TEST(BaccaratOdds, PricesAllPresetsAtOnce) {
  EXPECT_THAT(Odds({"--bet", "all", "--tie-odds", "9"}),
              AllOf(ContainsRegex("tie +4.8440%"), ContainsRegex("perfect-pair +13.0294%"),
                    ContainsRegex("tie-9 +10.6348%")));
}

TEST(BaccaratOdds, TakesAShoeAsCountsOrAsCardsSeen) {
  EXPECT_EQ(Odds({"--decks", "1", "--seen", "A, 10h", "--seen", "k"}),
            Odds({"--shoe", "3,4,4,4,4,4,4,4,4,3,4,4,3"}));
  EXPECT_THAT(Odds({"--shoe", "5,3,0,7,2,6,4,9,1,3,5,0,8", "--shoe", "1,0,0,1,0,1,1,0,0,1,0,0,1"}),
              AllOf(ContainsRegex("1 +53 +45.8357%"), ContainsRegex("2 +6 +44.4444%")));
}

TEST(BaccaratOdds, PricesAHandPartWayThrough) {
  EXPECT_THAT(
      Odds({"--decks", "1", "--player", "7 K", "--banker", "2 3", "--totals"}),
      AllOf(HasSubstr("Player shows 7 K, and banker 2 3"), ContainsRegex("tie +141 +6.2500%"),
            ContainsRegex("\n7 .* 6.2500% +6.2500% +8.3333%\n")));
}

TEST(BaccaratOdds, WritesCsvThatASpreadsheetCannotMisread) {
  const std::string file = WriteScratchFile(
      "odd.json",
      R"({"name": "=1+1", "lines": [{"name": "a \"b\"", "when": {"winner": "tie"}, "pays": "17:2"}]})");
  const std::string csv =
      Odds({"--csv", "--totals", "--shoe", "1,0,0,1,0,1,1,0,0,1,0,0,1", "--bet-file", file});
  EXPECT_THAT(csv, AllOf(HasSubstr(R"(1,line,'=1+1,"a ""b""",8.5,80,0.1111111111111111,0.944)"),
                         HasSubstr("1,bet,'=1+1,,,720,1,0.0555"), HasSubstr("player 9 banker 9")));
  std::istringstream rows(csv);
  for (std::string row; std::getline(rows, row);)
    EXPECT_EQ(std::ranges::count(row, ','), 13) << row;
}

TEST(BaccaratOdds, WritesCsvThatCannotSteerATerminalAndThatExcelCanRead) {
  const std::string file = WriteScratchFile("tiger.json", R"({"name": "老虎\r\u001b[2J",
      "lines": [{"name": "a\nb\u009b", "when": {"winner": "tie"}, "pays": 8}]})");
  const std::string csv = Odds({"--csv", "--bet-file", file});
  EXPECT_THAT(csv, HasSubstr("1,line,老虎\\x0d\\x1b[2J,\"a\nb\\xc2\\x9b\",8,"));
  EXPECT_EQ(Odds({"--csv", "--bom", "--bet-file", file}), "\xEF\xBB\xBF" + csv);
  EXPECT_THAT(Refusal({"--bom"}), HasSubstr("--bom: it needs --csv"));
}

TEST(BetFiles, WarnOfAWinningLineWithoutACondition) {
  const auto warnings = [](Words command, const std::string& line) {
    command.insert(command.end(), {"--bet-file", "-"});
    const test::Finished run =
        test::Oddswright(command, R"({"name": "x", "lines": [)" + line + "]}");
    EXPECT_EQ(run.exit_code, 0);
    return run.err;
  };
  for (const Words& command : {OddsCommand({}), Words{"baccarat", "session", "--trials", "2"}}) {
    for (const std::string when : {R"({"margins": []})", R"({"player": {"totals": []}})", "{}"}) {
      EXPECT_THAT(warnings(command, R"({"pays": 8, "when": )" + when + "}"),
                  HasSubstr(R"(in the bet "x", "line 1" has no condition)"));
    }
    EXPECT_EQ(
        warnings(command, R"({"pays": 8, "when": {"player": {"pair": false}}}, {"pays": "push"})"),
        "");
  }
}

TEST(BaccaratOdds, WarnsOfALineThatCanNeverPay) {
  const test::Finished run = test::Oddswright(
      OddsCommand({"--bet-file", "-"}),
      R"({"name": "x\u001b[2J", "lines": [{"when": {"winner": "tie", "margins": 1}, "pays": 8}]})");
  EXPECT_EQ(run.exit_code, 0);
  EXPECT_THAT(run.err, HasSubstr("\"line 1\" can never pay"));
  EXPECT_THAT(run.out + run.err, Not(HasSubstr("\x1b")));
}

TEST(BaccaratOdds, RefusesBadInputWithItsCause) {
  EXPECT_THAT(Refusal({"--decks", "0"}), HasSubstr("decks: 0 is out of range; it must be 1 to 24"));
  EXPECT_THAT(Refusal({"--shoe", "1,1,1,1,1,0,0,0,0,0,0,0,0"}), HasSubstr("at least 6"));
  EXPECT_THAT(Refusal({"--decks", "1", "--seen", "5 5 5 5 5"}), HasSubstr("5 is one too many"));
  EXPECT_THAT(Refusal({"--seen", "5 Z"}), HasSubstr("--seen: \"z\" is not a card"));
  EXPECT_THAT(Refusal({"--player", "3 4 5", "--banker", "K 2"}), HasSubstr("player stands"));
  EXPECT_THAT(Refusal({"--tie-odds", "8:0"}), HasSubstr("8:0 are not odds"));
  EXPECT_THAT(Refusal({"--seen", "5", "--bet", "perfect-pair"}), HasSubstr("depends on suits"));
  const std::string file = WriteScratchFile("bad.json", R"({"lines": [{"pays": "8:0"}]})");
  EXPECT_THAT(Refusal({"--bet", "tie", "--bet-file", file}),
              HasSubstr("bad.json: lines[0].pays.stake: 8:0"));
}

TEST(BaccaratRemoval, DerivesThePublishedDragonCount) {
  EXPECT_THAT(test::OutputOf({"baccarat", "removal", "--bet", "dragon-7", "--bet", "player-pair"}),
              AllOf(ContainsRegex("8 +0.537816% +2"), HasSubstr("--tags=0,0,0,-1,-1,-1,-1,2,2,0"),
                    HasSubstr("no linear count"), HasSubstr("tracking every rank")));
}

}  // namespace
}  // namespace oddswright::cli
