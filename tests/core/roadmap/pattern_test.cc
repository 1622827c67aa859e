#include "core/roadmap/pattern.h"

#include <gtest/gtest.h>

#include <string>
#include <string_view>

#include "tests/support/matchers.h"

namespace oddswright::roadmap {
namespace {

// After each decision: the side that would continue the pattern, or a dot.
std::string Continuations(Pattern pattern, std::string_view decisions,
                          const PatternMinimums& minimums = {}) {
  PatternTracker tracker(minimums);
  std::string sides;
  for (const char letter : decisions) {
    tracker.Add(letter == 'B' ? Side::kBanker : Side::kPlayer);
    const std::optional<Side> side = tracker.Continuation(pattern);
    sides += !side ? '.' : *side == Side::kBanker ? 'B' : 'P';
  }
  return sides;
}

TEST(PatternTracker, NamesTheSideThatContinuesARunningPattern) {
  EXPECT_EQ(Continuations(Pattern::kDragon, "PBBBBBP"), "....BB.");
  EXPECT_EQ(Continuations(Pattern::kSingleJump, "PBPBPPB"), "...PB..");
  EXPECT_EQ(Continuations(Pattern::kDoubleJump, "BBPPBBPPBBPB"), ".......BBPP.");
  EXPECT_EQ(Continuations(Pattern::kOneHallTwoRooms, "BPPBPPBPPP"), ".....BPPB.");
  EXPECT_EQ(Continuations(Pattern::kOneHallTwoRooms, "PPBPPBPB"), ".....PP.");
}

TEST(PatternTracker, TakesOtherMinimums) {
  const PatternMinimums minimums = test::Must(PatternMinimums::Create({2, 6, 2, 2}));
  EXPECT_EQ(Continuations(Pattern::kDragon, "PPB", minimums), ".P.");
  EXPECT_EQ(Continuations(Pattern::kSingleJump, "PBPBPB", minimums), ".....P");
  EXPECT_THAT(PatternMinimums::Create({4, 1, 4, 4}), test::IsInvalid("single_jump", "2 to 100"));
}

}  // namespace
}  // namespace oddswright::roadmap
