#include "sdk/src/io/workbook.h"

#include <gmock/gmock.h>

#include <map>
#include <string>

#include "fmt/core.h"
#include "oddswright/io/bingo_calls.h"
#include "oddswright/io/bingo_pattern.h"
#include "tests/sdk/src/io/resave.h"
#include "tests/support/matchers.h"

namespace oddswright::io {
namespace {

using test::IsInvalid;
using test::Must;

constexpr size_t kRoomyLimit = 1 << 20;

// A workbook of one sheet with these rows. Its shared strings are "plain" and "東京", and its
// styles a plain one, a built-in date, a time, days as a unit, and a Chinese date.
std::string WorkbookWithRows(const std::string& rows, const std::string& before_sheet = "") {
  return test::Zipped({
      {"xl/workbook.xml",
       R"(<workbook><sheets><sheet name="a" r:id="r"/><sheet name="b" state="hidden" r:id="r"/></sheets></workbook>)"},
      {"xl/_rels/workbook.xml.rels", R"(<Relationships><Relationship Id="r" Target="/xl/one.xml"/>
          <Relationship Id="s" Type="x/sharedStrings" Target="s.xml"/>
          <Relationship Id="t" Type="x/styles" Target="t.xml"/></Relationships>)"},
      {"xl/s.xml", R"(<sst><si><t>plain</t></si>
          <si><r><t>東</t></r><r><t>京</t></r><rPh><t>とうきょう</t></rPh></si></sst>)"},
      {"xl/t.xml", R"(<styleSheet><numFmts><numFmt numFmtId="164" formatCode="yyyy\-mm\-dd hh:mm"/>
          <numFmt numFmtId="165" formatCode="[Red]0 &quot;days&quot;"/></numFmts>
          <cellStyleXfs><xf numFmtId="14"/></cellStyleXfs>
          <cellXfs><xf/><xf numFmtId="14"/><xf numFmtId="164"/><xf numFmtId="165"/>
          <xf numFmtId="31"/></cellXfs></styleSheet>)"},
      {"xl/one.xml",
       before_sheet + "<x:worksheet><x:sheetData>" + rows + "</x:sheetData></x:worksheet>"},
  });
}

absl::StatusOr<std::string> CsvOfRows(const std::string& rows, size_t limit = kRoomyLimit) {
  const absl::StatusOr<Worksheet> sheet = ReadWorksheet(WorkbookWithRows(rows), "", limit);
  if (!sheet.ok()) return sheet.status();
  return sheet->csv;
}

TEST(Workbook, GivesEachKindOfCellAsItIsShown) {
  EXPECT_EQ(Must(CsvOfRows(R"(<row><c t="s"><v>0</v></c><c t="s"><v>1</v></c><c><v>7</v></c>
      <c t="b"><v>1</v></c><c t="e"><f>1/0</f><v>#DIV/0!</v></c><c t="str"><f>A1</f><v>B</v></c>
      <c t="inlineStr"><is><t>9,"Q"&#10;K</t></is></c><c><f>A1</f></c></row>)")),
            "plain,東京,7,TRUE,#DIV/0!,B,\"9,\"\"Q\"\" K\",=A1\n");
  // Excel shows day 45352 as 1 March 2024.
  EXPECT_EQ(Must(CsvOfRows(R"(<row><c s="0"><v>45352</v></c><c s="1"><v>45352</v></c>
      <c s="2"><v>45352.75</v></c><c s="3"><v>4</v></c><c s="4"><v>45352</v></c></row>)")),
            "45352,2024-03-01,2024-03-01T18:00:00,4,2024-03-01\n");
}

TEST(Workbook, KeepsEachCellInItsRowAndColumn) {
  EXPECT_EQ(
      Must(CsvOfRows(R"(<row r="2"><c r="C2"><v>1</v></c></row><row r="4"><c r="A4"><v>2</v></c>
      <c r="F4" s="1"/></row>)")),
      ",,\n,,1\n,,\n2,,\n");
}

TEST(Workbook, ReadsTheOnlySheetWithCellsOrTheOneThatIsNamed) {
  const std::string two =
      test::WorkbookOf({{"Empty", {}}, {"Friday", {{"1"}}}, {"Monday", {{"2"}}}});
  EXPECT_THAT(ReadWorksheet(two, "", kRoomyLimit),
              IsInvalid("", R"("Friday" and "Monday" with --worksheet)"));
  EXPECT_THAT(ReadWorksheet(two, "Sunday", kRoomyLimit),
              IsInvalid("", "no worksheet is named \"Sunday\""));
  EXPECT_EQ(Must(ReadWorksheet(two, "monday", kRoomyLimit)).csv, "2\n");
  const Worksheet only =
      Must(ReadWorksheet(test::WorkbookOf({{"A", {}}, {"B", {{"x"}}}}), "", kRoomyLimit));
  EXPECT_EQ(only.note, "only the worksheet \"B\" was read, of 2");
}

TEST(Workbook, RefusesWhatUnpacksPastTheLimit) {
  EXPECT_THAT(CsvOfRows(std::string(kRoomyLimit, ' ')), IsInvalid("", "over 1048576 bytes"));
  // One far cell would make billions of empty ones.
  EXPECT_THAT(CsvOfRows(R"(<row r="99999"><c r="XFD99999"><v>1</v></c></row>)"),
              IsInvalid("", "over 1048576 bytes"));
  EXPECT_THAT(
      ReadWorksheet(WorkbookWithRows("", "<!DOCTYPE a [<!ENTITY b 'c'>]>"), "", kRoomyLimit),
      IsInvalid("", "document type"));
}

TEST(Workbook, TakesASheetAsLargeAndAsDeepAsExcelsAndNoMore) {
  const auto cell_at = [](const std::string& column, int row) {
    return CsvOfRows(fmt::format(R"(<row r="{1}"><c r="{0}{1}"><v>1</v></c></row>)", column, row),
                     4 * kRoomyLimit);
  };
  EXPECT_EQ(Must(cell_at("XFD", 1)).size(), 16'384 + 1);
  EXPECT_THAT(cell_at("XFE", 1), IsInvalid("", "out of place"));
  EXPECT_EQ(Must(cell_at("A", 1'048'576)).size(), 1'048'576 + 1);
  EXPECT_THAT(cell_at("A", 1'048'577), IsInvalid("", "out of place"));

  std::string rows = "<row><c><v>1</v></c></row>";  // Five deep, in the sheet.
  for (int depth = 5; depth < 64; ++depth) rows = fmt::format("<a>{}</a>", rows);
  EXPECT_EQ(Must(CsvOfRows(rows)), "1\n");
  EXPECT_THAT(CsvOfRows("<a>" + rows + "</a>"), IsInvalid("", "nest too deeply"));
}

TEST(Workbook, NamesTheDamage) {
  const std::string whole = test::WorkbookOf({{"a", {{"x"}}}});
  EXPECT_THAT(TextInput::FromBytes(whole.substr(0, whole.size() / 2), "f").ReadAll(),
              IsInvalid("", "f: the workbook is damaged: it is cut short"));
  EXPECT_THAT(ReadWorksheet(test::Zipped({{"content.xml", ""}}), "", kRoomyLimit),
              IsInvalid("", "no .xlsx workbook"));
  EXPECT_THAT(CsvOfRows("<row>"), IsInvalid("", "is not XML"));
  EXPECT_THAT(CsvOfRows(R"(<row><c t="s"><v>2</v></c></row>)"), IsInvalid("", "text is missing"));
  EXPECT_THAT(CsvOfRows(R"(<row><c r="B1"><v>1</v></c><c r="A1"><v>1</v></c></row>)"),
              IsInvalid("", "out of place"));
}

TEST(Workbook, IsReadWhereverATableIs) {
  const std::string book =
      test::WorkbookOf({{"calls", {{"Call", "Ball"}, {"1", "B5"}, {"2", "17"}}},
                        {"pattern", {{"X", "", "X"}, {}, {"", "X"}}}});
  TextInput calls = TextInput::FromBytes(book);
  calls.Choose({.worksheet = "calls"});
  EXPECT_THAT(Must(ReadCallFile(calls)).balls, testing::ElementsAre(5, 17));
  TextInput pattern = TextInput::FromBytes(book);
  pattern.Choose({.worksheet = "pattern"});
  EXPECT_EQ(Must(ReadBingoPattern(pattern)).shapes(0).picture(), "X.X/.../.X.");
}

}  // namespace
}  // namespace oddswright::io
