#include <gmock/gmock.h>

#include <string>

#include "oddswright/io/bingo_pattern.h"
#include "tests/support/matchers.h"
#include "tests/support/protos.h"

namespace oddswright::io {
namespace {

using test::EqualsProto;
using test::IsInvalid;
using test::Must;
using test::Proto;

absl::StatusOr<v1::BingoPattern> PatternIn(const std::string& text) {
  TextInput input = TextInput::FromBytes(text, "p.txt");
  return ReadBingoPattern(input);
}

TEST(ReadBingoPatternTest, ReadsParagraphsOfPictures) {
  EXPECT_THAT(Must(PatternIn("# Two of these win.\nName: Lucky 7\nAt least: 2\n\n"
                             "rotate, anywhere\nXX\nX.\n\nX../.../...\n..X/.../...\nrotate\n\n"
                             "# . #\n. . .\n# . #\n")),
              EqualsProto(Proto<v1::BingoPattern>(R"(
                  name: "Lucky 7" at_least: 2
                  shapes { picture: "XX/X." rotate: true anywhere: true }
                  shapes { picture: "X../.../..." rotate: true }
                  shapes { picture: "..X/.../..." rotate: true }
                  shapes { picture: "#.#/.../#.#" })")));
}

TEST(ReadBingoPatternTest, ReadsAFileHoweverItWasSaved) {
  const auto clean = Proto<v1::BingoPattern>("shapes { picture: 'X.X/.../.X.' }");
  for (const std::string text :
       {"X.X\n...\n.X.", "\xEF\xBB\xBF\r\nx.x \r\n  ...\r\n.x.\r\n\r\n", "X,,X\n,,\n,X,\n",
        "\"X\";\"\";\"X\"\n;;\n;x;\n", "X\t\tX\n\t\t\n\tX\t\n", "B I N G O\nX . X\n. . .\n. X .\n",
        "Ｘ．Ｘ\n．．．\n．Ｘ．\n", R"( {"shapes": [{"picture": "X.X/.../.X."}]})"}) {
    EXPECT_THAT(Must(PatternIn(text)), EqualsProto(clean)) << text;
  }
}

TEST(ReadBingoPatternTest, ReadsWordsInASpreadsheet) {
  EXPECT_THAT(Must(PatternIn("sep=,\n\"name: A, B\",,\nat least：1,,\n\"rotate\",,\nX,,X\n")),
              EqualsProto(Proto<v1::BingoPattern>(
                  "name: 'A, B' at_least: 1 shapes { picture: 'X.X' rotate: true }")));
}

TEST(ReadBingoPatternTest, ReadsAMatrixOfNumbers) {
  for (const char* text : {"[[1, 0], [0, 1]]", "[[1.0, 0.0], [0.0, 1.0]]", "1.0,0.0\n0.0,1.0"}) {
    EXPECT_EQ(Must(PatternIn(text)).shapes(0).picture(), "10/01") << text;
  }
}

TEST(ReadBingoPatternTest, NamesTheLineAtFault) {
  EXPECT_THAT(PatternIn("X.X\nXoX\n"), IsInvalid("", "p.txt, line 2: \"XoX\" is not a row"));
  EXPECT_THAT(PatternIn("at least: two\nX"),
              IsInvalid("", "line 1: \"at least: two\" needs a number"));
  EXPECT_THAT(PatternIn("colour: red\nX"), IsInvalid("", "line 1: \"colour: red\" is unknown"));
  EXPECT_THAT(PatternIn("\nrotate\n\nX"), IsInvalid("", "line 2: this applies to no picture"));
  EXPECT_THAT(PatternIn("name: line\n"), IsInvalid("", "there is no picture"));
  EXPECT_THAT(PatternIn("{}"), IsInvalid("", "neither shapes nor"));
}

TEST(IsBingoPictureTest, TellsPicturesFromNames) {
  EXPECT_TRUE(IsBingoPicture("X.X/.X./X.X"));
  EXPECT_TRUE(IsBingoPicture("XXX"));
  EXPECT_FALSE(IsBingoPicture("x"));
  EXPECT_FALSE(IsBingoPicture("six-pack"));
}

}  // namespace
}  // namespace oddswright::io
