#include <gmock/gmock.h>

#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "base/errors.h"
#include "base/text.h"
#include "tests/support/matchers.h"

namespace oddswright {
namespace {

using test::IsInvalid;

TEST(Errors, GatherTheirPathOnTheWayOut) {
  const absl::Status status =
      Within("rules", Within(Element("bets", 2), CheckRange("odds", 0, 1, 9)));
  EXPECT_EQ(status.message(), "rules.bets[2].odds: 0 is out of range; it must be 1 to 9");
  EXPECT_EQ(FieldOf(status), "rules.bets[2].odds");
  EXPECT_THAT(Within("rules", InvalidField("", "no")), IsInvalid("rules", "rules: no"));
  EXPECT_EQ(Within("rules", absl::CancelledError("stop")), absl::CancelledError("stop"));
}

TEST(Errors, AreRelocatedToWhereTheirElementCameFrom) {
  const auto in_file = [](const std::string& field) {
    const auto line = [](size_t i) {
      return i < 20 ? PlaceInFile("log.csv", static_cast<int64_t>(i) + 1) : "";
    };
    return std::string(Relocate(InvalidField(field, "no"), "hands", line).message());
  };
  EXPECT_EQ(in_file("hands[12]"), "log.csv, line 13: no");
  EXPECT_EQ(in_file("shoe.hands[2].cards[1]"), "log.csv, line 3: cards[1]: no");
  for (const std::string other : {"hands", "hands[20]", "all_hands[1]", "hands[", "decks"}) {
    EXPECT_EQ(in_file(other), other + ": no");
  }
}

TEST(Errors, CompareSignedWithUnsignedByValue) {
  EXPECT_FALSE(CheckRange("n", -1, 0U, UINT64_MAX).ok());
  EXPECT_TRUE(CheckRange("n", uint64_t{5}, -1, 5).ok());
  EXPECT_TRUE(CheckLimit("n", 3, 3, "cards").ok());
  EXPECT_THAT(CheckLimit("n", 4, 3, "cards"), IsInvalid("n", "4 cards are too many"));
}

TEST(Text, CannotSteerATerminal) {
  EXPECT_EQ(Printable("庄 é\x1b[2J\n\xff"), R"(庄 é\x1b[2J\x0a\xff)");
  EXPECT_EQ(Printable({"\xe2\x80\xae\xac", 3}),
            R"(\xe2\x80\xae)");  // NOLINT(bugprone-string-constructor)
}

// The ends of each range in table 3-7 of the Unicode Standard, and what lies just outside them.
TEST(Text, IsDecodedOnlyIfWellFormed) {
  const std::vector<std::pair<std::string_view, int32_t>> cases = {{"\x7f", 0x7F},
                                                                   {"\xc2\x80", 0x80},
                                                                   {"\xdf\xbf", 0x7FF},
                                                                   {"\xe0\xa0\x80", 0x800},
                                                                   {"\xed\x9f\xbf", 0xD7FF},
                                                                   {"\xee\x80\x80", 0xE000},
                                                                   {"\xef\xbf\xbf", 0xFFFF},
                                                                   {"\xf0\x90\x80\x80", 0x10000},
                                                                   {"\xf4\x8f\xbf\xbf", 0x10FFFF},
                                                                   {"\x80", -1},
                                                                   {"\xc1\xbf", -1},
                                                                   {"\xe0\x9f\xbf", -1},
                                                                   {"\xed\xa0\x80", -1},
                                                                   {"\xed\xbf\xbf", -1},
                                                                   {"\xf0\x8f\xbf\xbf", -1},
                                                                   {"\xf4\x90\x80\x80", -1},
                                                                   {"\xf8", -1},
                                                                   {"\xe4\xb8", -1}};
  for (const auto& [bytes, code_point] : cases) {
    size_t at = 0;
    EXPECT_EQ(NextCodePoint(bytes, at), code_point) << Printable(bytes);
    EXPECT_EQ(at, bytes.size()) << Printable(bytes);
  }
  EXPECT_EQ(Printable("\xe4\xb8 cut"), R"(\xe4\xb8 cut)");
}

TEST(Text, IsCutBetweenCharacters) {
  EXPECT_EQ(Utf8Prefix("庄闲和", 8), "庄闲");
  EXPECT_EQ(Quoted(std::string(61, 'x')), '"' + std::string(60, 'x') + "...\"");
}

}  // namespace
}  // namespace oddswright
