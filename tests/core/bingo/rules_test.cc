#include <gmock/gmock.h>

#include <map>
#include <string>
#include <vector>

#include "core/bingo/calls.h"
#include "core/bingo/card.h"
#include "core/bingo/presets.h"
#include "tests/support/matchers.h"

namespace oddswright::bingo {
namespace {

using test::IsInvalid;
using test::Must;
using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::SizeIs;

const Format kSpeed = Must(Format::Create(30));
const Format kTicket = Must(Format::Create(90));

std::vector<std::string> Pictures(const Format& format, const std::vector<CellMask>& places) {
  std::vector<std::string> pictures;
  pictures.reserve(places.size());
  for (const CellMask cells : places) pictures.push_back(PictureOf(format, cells));
  return pictures;
}

TEST(FormatTest, ColumnsPartitionTheBalls) {
  for (const Format& format : {Format(), Must(Format::Create(80)), kSpeed, kTicket,
                               Must(Format::Create(90, {}, TicketColumns::kTensLast))}) {
    int ball = 1;
    for (int column = 0; column < format.columns(); ++column) {
      EXPECT_EQ(format.ColumnRange(column).first, ball);
      for (; ball <= format.ColumnRange(column).last; ++ball) {
        EXPECT_EQ(format.ColumnOf(ball), column);
      }
    }
    EXPECT_EQ(ball, format.balls() + 1);
  }
}

TEST(FormatTest, HallsDifferOnWhereTheTensGo) {
  EXPECT_EQ(kTicket.ColumnRange(0).last, 9);
  EXPECT_EQ(kTicket.ColumnRange(8).first, 80);
  const Format tens_last = Must(Format::Create(90, {}, TicketColumns::kTensLast));
  EXPECT_EQ(tens_last.ColumnRange(0).last, 10);
  EXPECT_EQ(tens_last.ColumnRange(8).first, 81);
}

TEST(FormatTest, RefusesWhatIsNoFormat) {
  EXPECT_THAT(Format::Create(76), IsInvalid("balls", "76 is not a format; it must be 75, 80"));
  EXPECT_THAT(Format::Create(80, true), IsInvalid("free_cell", "no centre"));
  EXPECT_THAT(Format::Create(75, {}, TicketColumns::kTensLast),
              IsInvalid("ticket_columns", "for 90-ball tickets"));
}

TEST(CardTest, AnErrorNamesTheCell) {
  const auto with = [](int cell, int number) {
    std::vector<int> numbers = {1,  16, 31, 46, 61, 2,  17, 32, 47, 62, 3,  18, 0,
                                48, 63, 4,  19, 34, 49, 64, 5,  20, 35, 50, 65};
    numbers[cell] = number;
    return Card::Create(Format(), numbers);
  };
  EXPECT_EQ(Must(with(8, 60)).number(8), 60);
  EXPECT_THAT(with(5, 16), IsInvalid("", "B2 is 16, but it must be 1 to 15"));
  EXPECT_THAT(with(24, 62), IsInvalid("", "O5 is 62, but so is O2"));
  EXPECT_THAT(with(12, 33), IsInvalid("", "N3 is 33, but it is the free cell"));
  EXPECT_THAT(with(0, 257), IsInvalid("", "B1 is 257"));
  EXPECT_THAT(Card::Create(kSpeed, std::vector{1, 11, 21}), IsInvalid("", "there are 3 cells"));
}

TEST(CardTest, ATicketsNumbersFindTheirColumns) {
  const std::vector numbers = {40, 1, 20, 60, 80, 10, 30, 50, 70, 90, 2, 11, 21, 31, 41};
  const Card ticket = Must(Card::Create(kTicket, numbers));
  EXPECT_EQ(ticket.numbers(),
            (Card::Numbers{1, 20, 40, 60, 80, 10, 30, 50, 70, 90, 2, 11, 21, 31, 41}));
  EXPECT_THAT(TicketIrregularities(kTicket, ticket), IsEmpty());

  const std::vector crowded = {1, 2, 20, 60, 80, 10, 30, 50, 70, 90, 3, 11, 21, 31, 41};
  EXPECT_THAT(Card::Create(kTicket, crowded),
              IsInvalid("", "row 1, number 2 is 2, but a row holds only one number from 1 to 9"));
  EXPECT_FALSE(Must(Card::Create(kTicket, crowded, Rows::kUnknown)).rows_known());

  const std::vector overfull = {1, 2, 3, 4, 80, 10, 30, 50, 70, 90, 60, 11, 21, 31, 41};
  EXPECT_THAT(Card::Create(kTicket, overfull, Rows::kUnknown),
              IsInvalid("", "number 4 is 4, but a ticket holds at most three"));
}

TEST(CardTest, AnUnusualTicketPlaysButIsNoticed) {
  const std::vector numbers = {5, 20, 40, 61, 80, 10, 30, 62, 70, 90, 2, 11, 21, 31, 41};
  EXPECT_THAT(
      TicketIrregularities(kTicket, Must(Card::Create(kTicket, numbers))),
      ElementsAre("column 1 does not ascend: 5 is above 2", "column 6 (50 to 59) is empty"));
}

TEST(PictureTest, RotatesAndSlides) {
  EXPECT_THAT(Pictures(kSpeed, Must(PlacePicture(kSpeed, "XX./.../...", {.rotate = true}))),
              ElementsAre("XX./.../...", "..X/..X/...", ".../.../.XX", ".../X../X.."));
  EXPECT_THAT(Pictures(kSpeed, Must(PlacePicture(kSpeed, ".../.X./.XX", {.anywhere = true}))),
              ElementsAre("X../XX./...", ".X./.XX/...", ".../X../XX.", ".../.X./.XX"));
  EXPECT_THAT(Must(PlacePicture(kSpeed, "X.X/.X./X.X", {true, true})), SizeIs(1));
}

TEST(PictureTest, TakesOtherWaysOfDrawing) {
  EXPECT_EQ(Must(PlacePicture(kSpeed, "\r\n# - x\r\n0 1 _\r\n* . .\r\n")),
            Must(PlacePicture(kSpeed, "X.X/.X./X..")));
}

TEST(PictureTest, SaysWhatIsWrong) {
  EXPECT_THAT(PlacePicture(kSpeed, ""), IsInvalid("", "is empty"));
  EXPECT_THAT(PlacePicture(kSpeed, ".../.../..."), IsInvalid("", "is empty"));
  EXPECT_THAT(PlacePicture(kSpeed, "XX/XX"), IsInvalid("", "is 2 by 2 cells; for 30 balls"));
  EXPECT_THAT(PlacePicture(kSpeed, "XXXX", {.anywhere = true}), IsInvalid("", "is 1 by 4 cells"));
  EXPECT_THAT(PlacePicture(kSpeed, "XXX/X/XXX"), IsInvalid("", "3 cells in row 1 but 1 in row 2"));
  EXPECT_THAT(PlacePicture(kSpeed, "XXX/XoX/XXX"), IsInvalid("", "stray character in row 2"));
}

TEST(PatternTest, RefusesWhatCannotBePlayed) {
  using Masks = std::vector<CellMask>;
  EXPECT_THAT(Pattern::Create(Format(), Masks{}), IsInvalid("shapes", "at least one shape"));
  EXPECT_THAT(Pattern::Create(Format(), Masks{CellBit(12)}),
              IsInvalid("shapes", "complete before the first call"));
  EXPECT_THAT(Pattern::Create(Format(), Masks{1, 2, 1}, 3), IsInvalid("at_least", "1 to 2"));
}

TEST(PresetsTest, HaveTheirKnownNumbersOfShapes) {
  const std::map<std::string, size_t> expected = {
      {"line", 12},       {"two-lines", 12}, {"three-lines", 12},
      {"row", 5},         {"column", 5},     {"diagonal", 2},
      {"top-row", 1},     {"hard-way", 8},   {"corners", 1},
      {"x", 1},           {"plus", 1},       {"frame", 1},
      {"small-frame", 1}, {"diamond", 1},    {"stamp", 4},
      {"six-pack", 24},   {"nine-pack", 9},  {"t", 4},
      {"l", 4},           {"kite", 4},       {"coverall", 1}};
  std::map<std::string, size_t> found;
  for (const Preset& preset : Presets(Format())) {
    found[preset.pattern.name()] = preset.pattern.shapes().size();
  }
  EXPECT_EQ(found, expected);
}

TEST(PresetsTest, AreFoundByAnyOfTheirNames) {
  const std::map<std::string, std::string> in_halls = {{"four-corners", "corners"},
                                                       {"Postage Stamp", "stamp"},
                                                       {"picture-frame", "frame"},
                                                       {"letter-x", "x"},
                                                       {"crazy-t", "t"}};
  for (const auto& [alias, name] : in_halls) {
    EXPECT_EQ(Must(PresetPattern(Format(), alias)).name(), name);
  }
  EXPECT_TRUE(Must(PresetPattern(kTicket, "Full House")).IsFullHouse());
  EXPECT_FALSE(Must(PresetPattern(kTicket, "two_lines")).IsFullHouse());
  EXPECT_THAT(PresetPattern(kTicket, "kite"),
              IsInvalid("", "not a 90-ball pattern; choose from line, two-lines, top-line"));
}

TEST(PresetsTest, TambolasPrizesGoByARowsNumbersFromTheLeft) {
  const std::vector numbers = {40, 1, 20, 60, 80, 10, 30, 50, 70, 90, 41, 11, 21, 31, 2};
  const Card ticket = Must(Card::Create(kTicket, numbers));
  const std::vector calls = {1, 80, 3, 2, 50, 41, 20, 40, 60, 11, 21, 31, 10, 30, 70, 90};
  const std::map<std::string, int> expected = {
      {"early-five", 6}, {"corners", 6}, {"top-line", 9}, {"bottom-line", 12}, {"middle-line", 16}};
  for (const auto& [name, call] : expected) {
    const Pattern pattern = Must(PresetPattern(kTicket, name));
    EXPECT_EQ(FinishingCall(pattern, ticket, calls), call) << name;
    EXPECT_EQ(pattern.IgnoresRows(), name == "early-five") << name;
  }
  const auto drawn = [](const char* picture) {
    return Must(Pattern::Create(kTicket, Must(PlacePicture(kTicket, picture))));
  };
  EXPECT_EQ(FinishingCall(drawn(".X.../..X../....X"), ticket, calls), 7);
  EXPECT_FALSE(drawn("X..../...../.....").IgnoresRows());
}

TEST(ShapeTest, LinesHaveNames) {
  const std::vector<Shape> lines = Lines(Format());
  EXPECT_EQ(ShapeName(Format(), lines[2]), "row 3");
  EXPECT_EQ(ShapeName(Format(), lines[8]), "column G");
  EXPECT_EQ(ShapeName(Format(), lines[11]), "diagonal from top right");
  EXPECT_EQ(MakeShape(Format(), lines[10].needed).kind, ShapeKind::kDiagonal);
  EXPECT_EQ(ShapeName(kSpeed, MakeShape(kSpeed, 3)), "XX./.../...");
}

}  // namespace
}  // namespace oddswright::bingo
