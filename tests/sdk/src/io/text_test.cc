#include <gmock/gmock.h>

#include <filesystem>
#include <string>
#include <vector>

#include "oddswright/io/json.h"
#include "oddswright/io/output.h"
#include "oddswright/io/text_input.h"
#include "oddswright/io/tray.h"
#include "oddswright/v1/values.pb.h"
#include "sdk/src/io/records/text_rows.h"
#include "sdk/src/io/tokens.h"
#include "tests/support/files.h"
#include "tests/support/matchers.h"

namespace oddswright::io {
namespace {

using namespace std::string_literals;
using test::IsInvalid;
using test::Must;
using testing::ElementsAre;
using Cells = std::vector<std::vector<std::string>>;

absl::StatusOr<std::string> Decoded(const std::string& bytes, const std::string& encoding = "") {
  return TextInput::FromBytes(bytes, "f", encoding).ReadAll();
}

absl::StatusOr<Cells> CellsOf(const std::string& bytes) {
  TextInput input = TextInput::FromBytes(bytes, "f");
  const std::unique_ptr<TextRows> rows = Must(TextRows::Open(input));
  Cells cells;
  for (Row row;; cells.push_back(row.cells)) {
    const absl::StatusOr<bool> read = rows->Next(row);
    if (!read.ok()) return read.status();
    if (!*read) return cells;
    if (!row.fault.empty()) return input.ErrorAt(row.line, row.fault);
  }
}

TEST(TextInput, TakesAnyLineEnding) {
  EXPECT_EQ(Must(Decoded("a\r\nb\rc\n\r\nd")), "a\nb\nc\n\nd\n");
}

TEST(TextInput, TellsEncodingsApart) {
  for (const std::string& bytes :
       {"B,莊閒和"s, "\xEF\xBB\xBF"s + "B,莊閒和", "B,\xB2\xF8\xB6\xA2\xA9\x4D"s,
        "B,\xC7\x66\xE9\x66\xBA\xCD"s, "\xFF\xFE\x42\0,\0\x8A\x83\x92\x95\x8C\x54"s,
        "\0\x42\0,\x83\x8A\x95\x92\x54\x8C"s}) {
    EXPECT_EQ(Must(Decoded(bytes)), "B,莊閒和\n");
  }
  EXPECT_EQ(Must(Decoded("\xD7\xAF\xD7\xAF")), "庄庄\n");
  EXPECT_EQ(Must(Decoded("\xC1lvaro,Jos\xE9")), "Álvaro,José\n");
  EXPECT_EQ(Must(Decoded("a stray \0 is no UTF-16"s)), "a stray \0 is no UTF-16\n"s);
  EXPECT_EQ(Must(Decoded("\xC4", "KOI8-R")), "д\n");
}

TEST(TextInput, DecodesAcrossBuffersAndAfterALongPlainStart) {
  const std::string plain(200'001, 'x');
  std::string gbk;
  std::string utf8;
  for (int i = 0; i < 50'000; ++i) {
    gbk += "\xCF\xD0";
    utf8 += "闲";
  }
  EXPECT_TRUE(Must(Decoded(plain + gbk)) == plain + utf8 + "\n");
  EXPECT_TRUE(Must(Decoded(plain + utf8)) == plain + utf8 + "\n");
}

TEST(TextInput, NamesWhatItCannotRead) {
  EXPECT_THAT(Decoded("a\nb\xFF", "UTF-8"), IsInvalid("", "f, line 2: this is not UTF-8"));
  EXPECT_THAT(Decoded("a", "morse"), IsInvalid("", "\"morse\" is not an encoding"));
  EXPECT_THAT(Decoded("\xD0\xCF\x11\xE0..."), IsInvalid("", "save it as .xlsx or CSV"));
  EXPECT_THAT(TextInput::Open("no/such.csv"), IsInvalid("", "no/such.csv: cannot be read"));
  EXPECT_THAT(TextInput::FromBytes("123\n456").ReadAll(5), IsInvalid("", "larger than 5 bytes"));
}

TEST(TextRows, GivesTheSameCellsForEverySeparator) {
  for (const char* text : {"a,b c\n1,2\n", "a;b c\n\n1;2\n;\n", "a\tb c\n1\t2", " a | b c \n1|2",
                           "sep=:\na:b c\n1:2", "a   \"b c\"\n 1 2", "\"a\",\"b c\"\n1,\u00A02"}) {
    EXPECT_EQ(Must(CellsOf(text)), (Cells{{"a", "b c"}, {"1", "2"}})) << text;
  }
}

TEST(TextRows, TakesWhatOtherProgramsAndKeyboardsWrite) {
  for (const char* text :
       {"a，b\n1，2", "a,b\n1，2", "a\u00A0b\n1\u30002", "\"sep=:\";;\na:b\n1:2",
        "a | b\n---|:--\n1 | 2", "a  b\n-- ---\n1  2", "```csv\na,b\n1,2\n```"}) {
    EXPECT_EQ(Must(CellsOf(text)), (Cells{{"a", "b"}, {"1", "2"}})) << text;
  }
  EXPECT_EQ(Must(CellsOf("1,好，好\n2,是，是")), (Cells{{"1", "好，好"}, {"2", "是，是"}}));
}

TEST(TextRows, IsNotMisledByATitle) {
  EXPECT_THAT(Must(CellsOf("Cards, for Friday\n1;2\n3;4")).back(), ElementsAre("3", "4"));
  EXPECT_THAT(Must(CellsOf("Cards, Friday\n1 2\n3 4\n5 6")).back(), ElementsAre("5", "6"));
}

TEST(TextRows, KeepsEmptyCellsAndQuotedLineBreaks) {
  EXPECT_EQ(Must(CellsOf("1,,\"x\ny\"\n2,,z")), (Cells{{"1", "", "x\ny"}, {"2", "", "z"}}));
  EXPECT_EQ(Must(CellsOf("\t1\t\t2\n\t3\t\t4")), (Cells{{"", "1", "", "2"}, {"", "3", "", "4"}}));
}

TEST(TextRows, RefusesAnOpenQuote) {
  EXPECT_THAT(CellsOf("1,2\n\"3,4\n5,6"), IsInvalid("", "line 2: a quotation mark"));
  // A later row's quotation mark must not close it, with the rows between as one cell.
  EXPECT_THAT(CellsOf("\"Al,1\nBo,2\n\"Lee, A\",3"), IsInvalid("", "line 1: a quotation mark"));
  EXPECT_THAT(CellsOf("\"Big\" Al,1\n\"Lee, A\",3"), IsInvalid("", "line 1: a quotation mark"));
}

TEST(Tokens, AreReadAsTyped) {
  EXPECT_EQ(Folded("\u3000ＢanKer "), "banker");
  for (const char* seven : {"7", " 07", "+7", "７", "7.0"}) EXPECT_EQ(WholeNumber(seven), 7);
  for (const char* other : {"", "7.5", "7.000", "7x", "99999999999999999999"}) {
    EXPECT_EQ(WholeNumber(other), std::nullopt) << other;
  }
}

TEST(TrayPieces, AreNamesWithoutTheirPunctuation) {
  EXPECT_THAT(ParseTrayPieces("Red，ｒｅｄ. 金、H。"), ElementsAre("red", "red", "金", "h"));
}

absl::Status ReadQuantile(const std::string& json, v1::Quantile& quantile) {
  TextInput input = TextInput::FromBytes(json, "f");
  return ReadJson(input, quantile);
}

TEST(Json, RoundTripsWithZerosWrittenOut) {
  v1::Quantile quantile;
  Must(ReadQuantile("\xEF\xBB\xBF{\r\n\"level\": 0.5}", quantile));
  EXPECT_EQ(ToJson(quantile, JsonStyle::kOneLine), "{\"level\":0.5,\"value\":0}\n");
}

TEST(Json, NamesTheFault) {
  v1::Quantile quantile;
  EXPECT_THAT(ReadQuantile("{\n\"level\": ,\n}", quantile),
              IsInvalid("", "line 2: this is not JSON"));
  EXPECT_THAT(ReadQuantile(R"({"lvl": 1})", quantile), IsInvalid("", "lvl"));
  EXPECT_THAT(ReadQuantile(R"({"value": 1, "value": 2})", quantile), IsInvalid("", "twice"));
  EXPECT_THAT(ReadQuantile(std::string(100, '['), quantile), IsInvalid("", "64 deep"));
  EXPECT_THAT(ReadQuantile("\n", quantile), IsInvalid("", "empty"));
  for (const auto& [json, cause] : std::vector<std::pair<std::string, std::string>>{
           {"{“level”: 1}", "curly or single quotation marks"},
           {"{\"level\": \"1”\n}", "curly or single quotation marks"},
           {"{\"level\": 1,\n}", "line 2: this is not JSON: a comma comes before the closing }"},
           {"{\u00A0}", "no-break"},
           {"{\"level\"：1}", "\"：\" stands outside a string"},
           {"// Friday\n{}", "comment"},
           {"{\"level\": 1}\0{\"level\": 2}"s, "zero byte"},
           {R"({"level": 1, "Level": 2})", "level: it is given twice"},
           {R"({"level": [1]})", "level: \"[1]\" is not a number"}}) {
    EXPECT_THAT(ReadQuantile(json, quantile), IsInvalid("", cause)) << json;
  }
}

TEST(WriteFile, LeavesTheOldFileWhenWritingFails) {
  std::filesystem::create_directory(test::ScratchPath("out"));
  const std::string path = test::WriteScratchFile("out/result", "old");
  const auto write = [&](const absl::Status& status) {
    return WriteFile(path, [&](std::ostream& out) {
      out << "new";
      return status;
    });
  };
  EXPECT_FALSE(write(absl::CancelledError()).ok());
  EXPECT_EQ(test::ReadFile(path), "old");
  Must(write(absl::OkStatus()));
  EXPECT_EQ(test::ReadFile(path), "new");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(test::ScratchPath("out")), {}), 1);
}

TEST(UsersText, StaysText) {
  EXPECT_EQ(CsvText("=1+1"), "'=1+1");
  EXPECT_EQ(HtmlText("<b>&\x1b"), "&#60;b&#62;&#38;\\x1b");
  for (const char* text : {"=SUM(A1,\"x\")", "'=1", "'tis", "a;b"}) {
    EXPECT_EQ(UnguardedCsvText(Must(CellsOf(CsvText(text) + ",1"))[0][0]), text);
  }
}

}  // namespace
}  // namespace oddswright::io
