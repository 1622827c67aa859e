// Payouts, `baccarat design` and the laboratory's sheet, as a user meets them.

#include <gmock/gmock.h>
#include <zip.h>

#include <string>

#include "tests/support/files.h"
#include "tests/support/process.h"

namespace oddswright::cli {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

std::string BaccaratSays(const std::string& line) {
  return test::OutputOf(test::WordsOf("baccarat " + line));
}
std::string BaccaratRefuses(const std::string& line) {
  return test::RefusalOf(test::WordsOf("baccarat " + line));
}
std::string ExampleBet(const std::string& name) {
  return " --bet-file " + test::TestFilePath("../docs/examples/" + name + ".json");
}

std::string PartOfWorkbook(const std::string& path, const char* name) {
  zip_t* archive = zip_open(path.c_str(), ZIP_RDONLY, nullptr);
  zip_file_t* part = archive == nullptr ? nullptr : zip_fopen(archive, name, 0);
  if (part == nullptr) return "";
  std::string bytes(1 << 20, '\0');
  bytes.resize(zip_fread(part, bytes.data(), bytes.size()));
  zip_fclose(part);
  zip_discard(archive);
  return bytes;
}

TEST(BaccaratPayouts, GivesDragonDragonItsReferenceEdgeAndTheMeterThatBreaksEven) {
  // Its fixed lines return 0.318146, and the meter's 0.409923 at 50,000.
  EXPECT_THAT(BaccaratSays("odds --meter 50000" + ExampleBet("dragon-dragon")),
              AllOf(HasSubstr("27.1931%"), HasSubstr("breaks even at 83,168."),
                    HasSubstr("250 for 1"), HasSubstr("10% of the meter")));
  EXPECT_THAT(BaccaratRefuses("odds" + ExampleBet("dragon-dragon")),
              HasSubstr("meter: it is missing"));
  EXPECT_THAT(BaccaratRefuses("odds --meter 5"), HasSubstr("--meter: no bet"));
}

TEST(BaccaratPayouts, ReadsPayoutsAsTheFeltWritesThem) {
  const std::string file = test::WriteScratchFile("felt.json", R"({"meter": 200, "lines": [
      {"when": {"margins": 9}, "pays": "Meter"}, {"when": {"margins": 8}, "pays": "1/10 of meter"},
      {"when": {"margins": 7}, "pays": "5-for-2"}, {"when": {"margins": 6}, "pays": "lose half"},
      {"when": {"margins": 5}, "pays": "Lose 25%"}]})");
  EXPECT_THAT(BaccaratSays("odds --csv --bet-file " + file),
              AllOf(HasSubstr("line 1,199,"), HasSubstr("line 2,19,"), HasSubstr("line 3,1.5,"),
                    HasSubstr("line 4,-0.5,"), HasSubstr("line 5,-0.25,")));
  EXPECT_THAT(BaccaratRefuses("odds --bet tie=1for1"), HasSubstr("write it as push"));
}

TEST(BaccaratPayouts, ChangesOneLineOfOneBet) {
  EXPECT_THAT(BaccaratSays("odds --bet lucky-6 --bet lucky-6 --pays lucky-6/three=24"),
              AllOf(ContainsRegex("lucky-6 +16.6836%"), ContainsRegex("lucky-6 .24:1. +10.0368%")));
  EXPECT_THAT(BaccaratRefuses("odds --bet lucky-6 --bet tie --pays three=24"),
              HasSubstr("BET/LINE=ODDS"));
}

TEST(BaccaratDesign, WritesTheBestTableAsABetFile) {
  const std::string file = test::ScratchPath("designed.json");
  EXPECT_THAT(BaccaratSays("design --bet lucky-6 --edge 10% --output " + file),
              HasSubstr("10.0368%"));
  EXPECT_THAT(BaccaratSays("odds --bet-file " + file), HasSubstr("10.0368%"));

  BaccaratSays("design --edge 8.3% --pays 1=5:2 --output " + file + ExampleBet("insurance"));
  EXPECT_THAT(BaccaratSays("odds --bet-file " + file), HasSubstr("per bet placed"));
}

TEST(BaccaratDesign, SaysWhatIsMissing) {
  EXPECT_THAT(BaccaratRefuses("design --edge 10%"), HasSubstr("--bet"));
  EXPECT_THAT(BaccaratRefuses("design --bet tie"), HasSubstr("edge: it is missing"));
  EXPECT_THAT(BaccaratRefuses("design --edge 1%" + ExampleBet("dragon-dragon")),
              HasSubstr("dragon-dragon.json: meter"));
}

TEST(LabSheet, StatesTheConditionThatWasPricedWhateverTheLabel) {
  const std::string bet = test::WriteScratchFile("mislabelled.json", R"({"name": "<b>", "lines": [
      {"name": "banker wins", "when": {"winner": "tie"}, "pays": 8}]})");
  const std::string page = test::ScratchPath("sheet.html");
  BaccaratSays("odds --lab-hands 1000 --bet-file " + bet + " --lab-sheet " + page);
  EXPECT_THAT(test::ReadFile(page),
              AllOf(HasSubstr("the hand is a tie"), HasSubstr("475,627,426,473,216"),
                    HasSubstr("14.4382% on 6 decks and 14.3596% on 8"),
                    HasSubstr("first hands of 1,000 shoes"), Not(HasSubstr("<b>"))));
}

TEST(LabSheet, KeepsIntegersExactAndTextAsTextInAWorkbook) {
  const std::string bet = test::WriteScratchFile("formula.json", R"({"name": "a/b", "lines": [
      {"name": "=1+1 _x0041_", "when": {"winner": "tie"}, "pays": 8}]})");
  const std::string book = test::ScratchPath("sheet.xlsx");
  BaccaratSays("odds --lab-hands 0 --bet banker --bet-file " + bet + " --lab-sheet " + book);
  EXPECT_THAT(PartOfWorkbook(book, "xl/sharedStrings.xml"),
              AllOf(HasSubstr("<t>4998398275503360</t>"), HasSubstr("=1+1 _x005F_x0041_")));
  EXPECT_THAT(PartOfWorkbook(book, "xl/workbook.xml"),
              AllOf(HasSubstr("banker"), HasSubstr("Sheet2")));
  EXPECT_THAT(PartOfWorkbook(book, "xl/worksheets/sheet2.xml"),
              AllOf(HasSubstr("<v>0.14359"), Not(HasSubstr("<f>"))));
}

TEST(LabSheet, RefusesWhatItCannotDescribe) {
  EXPECT_THAT(BaccaratRefuses("odds --lab-sheet sheet.csv"), HasSubstr(".html or .xlsx"));
  EXPECT_THAT(BaccaratRefuses("odds --seen K --lab-sheet sheet.html"), HasSubstr("--seen"));
  EXPECT_THAT(BaccaratRefuses("odds --lab-hands 5"), HasSubstr("needs --lab-sheet"));
}

}  // namespace
}  // namespace oddswright::cli
