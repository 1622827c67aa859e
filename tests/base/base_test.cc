#include <gmock/gmock.h>

#include <cstdint>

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

TEST(Text, IsCutBetweenCharacters) {
  EXPECT_EQ(Utf8Prefix("庄闲和", 8), "庄闲");
  EXPECT_EQ(Quoted(std::string(61, 'x')), '"' + std::string(60, 'x') + "...\"");
}

}  // namespace
}  // namespace oddswright
