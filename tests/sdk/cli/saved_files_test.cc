// Files in the shapes that people use, through the commands that read them.

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "tests/support/files.h"
#include "tests/support/process.h"

namespace oddswright {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

// The words of `command`, and then the file.
std::vector<std::string> OnSavedFile(const std::string& command, const std::string& file) {
  std::vector<std::string> words = test::WordsOf(command);
  words.push_back(test::TestFilePath("sdk/cli/saved_files/" + file));
  return words;
}

std::string AnswerTo(const std::string& command, const std::string& file) {
  return test::OutputOf(OnSavedFile(command, file));
}

std::string RefusalTo(const std::string& command, const std::string& file) {
  return test::RefusalOf(OnSavedFile(command, file));
}

TEST(SavedFiles, OfCardsAreValidAndKeepTheirIds) {
  struct Case {
    std::string file;
    int balls;
    std::string ids;
  };
  for (const auto& [file, balls, ids] : std::vector<Case>{
           {"ticket-number-first.json", 90, R"("1","2")"},
           {"hash-for-a-blank.json", 90, ""},
           {"cells-under-unknown-key.json", 75, R"("410","411")"},
           {"id-under-unknown-key.json", 75, R"("2","1")"},
           {"grids-titled-in-spanish.csv", 75, R"("70","71")"},
           {"ids-with-point.csv", 75, R"("8","9")"},
           {"word-in-the-centre.csv", 75, R"("1","2")"},
           {"rows-under-number-keys.json", 75, R"("640","641")"},
           {"id-colon-lists.txt", 75, R"("9001","9002")"},
           {"numbers-in-one-cell.csv", 75, R"("1","2")"},
           {"cell-names-as-keys.json", 75, R"("1","2")"},
       }) {
    EXPECT_THAT(AnswerTo("bingo audit", file), AllOf(HasSubstr(std::to_string(balls) + " balls"),
                                                     ContainsRegex("Valid +2\nInvalid +0")))
        << file;
    EXPECT_THAT(AnswerTo("read cards", file), HasSubstr("\"ids\":[" + ids + "],\"owners\":[]"))
        << file;
  }
}

TEST(SavedFiles, GiveTheRoomItsRightWinner) {
  const std::string room = "bingo room --calls 2,29,34,58,62";
  EXPECT_THAT(AnswerTo(room, "id-under-unknown-key.json"), HasSubstr("Shapes\n1 "));
  EXPECT_THAT(AnswerTo(room, "grids-titled-in-spanish.csv"),
              AllOf(HasSubstr("Shapes\n71 "), Not(HasSubstr("Cartón"))));
  EXPECT_THAT(AnswerTo(room, "gbk-with-euro.csv"), ContainsRegex("Shapes\n2 +李四"));
  for (const char* id : {"9", "009", "9.0"}) {
    EXPECT_THAT(AnswerTo(room + " --claim " + id, "ids-with-point.csv"),
                HasSubstr("Card 9 has won"))
        << id;
  }
}

TEST(SavedFiles, OfCardsThatFitNoReadingSayWhy) {
  EXPECT_THAT(RefusalTo("bingo audit", "cards-side-by-side.csv"),
              HasSubstr("line 1: the cards are side by side"));
  EXPECT_THAT(RefusalTo("bingo audit", "no-column-ranges.csv"), HasSubstr("say --balls 75"));
  EXPECT_THAT(AnswerTo("bingo audit --balls 75", "no-column-ranges.csv"),
              AllOf(ContainsRegex("Invalid +2"), HasSubstr("B1 is 69, but it must be 1 to 15")));
}

TEST(SavedFiles, OfPatternsArePricedAsDrawn) {
  for (const char* file : {"pattern-with-free.csv", "pattern-as-matrix.json"}) {
    EXPECT_THAT(AnswerTo("bingo odds --pattern-file", file), HasSubstr("608/9")) << file;
  }
}

TEST(SavedFiles, OfHistoriesGiveTheirHands) {
  const std::string ten = "1 shoe, 10 hands: 5 banker, 4 player, 1 tie";
  const std::string thirty = "3 shoes, 30 hands: 14 banker, 13 player, 3 ties";
  const std::string one = "1 shoe, 1 hand: 0 banker, 1 player";
  struct Case {
    std::string file;
    std::string hands;
    std::string flags;
  };
  for (const auto& [file, hands, flags] : std::vector<Case>{
           {"guess-and-result.csv", ten, " --column result=Actual"},
           {"results.xlsx", ten},
           {"results.xlsx", ten, " --worksheet a"},
           {"stake-result-and-winner.csv", ten},
           {"ticks-under-sides.csv", ten},
           {"korean.csv", ten, " --codes 뱅커=B,플레이어=P,타이=T"},
           {"first-shoe-with-remark.txt", thirty},
           {"numbered-shoe-to-a-row.csv", thirty},
           {"feed-in-an-envelope.json", "4 hands: 2 banker, 1 player, 1 tie"},
           {"sides-as-objects.json", one},
           {"cards-as-objects.json", one},
           {"cards-as-python-lists.csv", one},
       }) {
    EXPECT_THAT(AnswerTo("baccarat audit" + flags, file),
                AllOf(HasSubstr(hands), Not(HasSubstr("faults found"))))
        << file;
  }
}

TEST(SavedFiles, WithTwoReadingsAreRefusedWithTheFlagThatChooses) {
  EXPECT_THAT(RefusalTo("baccarat audit", "guess-and-result.csv"),
              AllOf(HasSubstr(R"("Guess" and "Actual")"), HasSubstr("--column result=")));
  EXPECT_THAT(RefusalTo("baccarat roads --file", "big-road-as-drawn.csv"),
              HasSubstr("--shoes down"));
  EXPECT_EQ(AnswerTo("baccarat roads --shoes down --one-shoe --file", "big-road-as-drawn.csv"),
            test::OutputOf({"baccarat", "roads", "PPBBBPBB"}));
}

TEST(SavedFiles, WithABadRowAreAuditedPastItAndOtherwiseRefused) {
  for (const char* file : {"half-entered-row.csv", "four-cards-on-a-side.csv"}) {
    EXPECT_THAT(
        AnswerTo("baccarat audit", file),
        AllOf(HasSubstr("2 hands"), ContainsRegex("\n +3 +1 +2  "), HasSubstr("faults found")))
        << file;
    EXPECT_THAT(RefusalTo("baccarat signals", file), HasSubstr("line 3")) << file;
  }
  const std::string cards =
      "1,1,11,21,2,12,22,3,13,23\n2,1,11,21,2,12,22,3,l3,23\n3,4,11,21,2,12,22,3,13,23\n";
  EXPECT_THAT(
      test::OutputOf({"bingo", "audit", "-"}, cards),
      AllOf(ContainsRegex("Valid +2"), ContainsRegex("\n2 +2  \"l3\" is not a bingo number")));
  EXPECT_THAT(test::RefusalOf({"bingo", "room", "-", "--calls", "1"}, cards), HasSubstr("line 2"));
}

TEST(SavedFiles, AreDescribedInOneLine) {
  EXPECT_EQ(
      test::Oddswright({"baccarat", "audit", "-"}, "Friday\nHand,Bet,Winner\n1,P,B\n2,P,T\n").err,
      "oddswright: standard input: read 2 hands in 1 shoe, a hand to a row, from \"Hand\" and "
      "\"Winner\"; not used: \"Bet\"; skipped: line 1 (\"Friday\")\n");
}

}  // namespace
}  // namespace oddswright
