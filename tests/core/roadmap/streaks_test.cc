#include "core/roadmap/streaks.h"

#include <gmock/gmock.h>

#include <cmath>
#include <map>
#include <string>
#include <utility>

#include "core/roadmap/pattern_chance.h"
#include "tests/core/roadmap/results.h"
#include "tests/support/matchers.h"

namespace oddswright::roadmap {
namespace {

using enum Pattern;
using enum Side;
using testing::ElementsAre;
using testing::IsEmpty;

std::vector<Occurrence> Find(std::string_view results, const PatternMinimums& minimums = {}) {
  return FindPatterns(FindStreaks(test::Winners(results)), minimums);
}

TEST(Patterns, AreFoundAtTheEndOfAShoeAndAcrossTies) {
  EXPECT_THAT(Find("BPBPBPBP"), ElementsAre(Occurrence{kSingleJump, kBanker, 8, 0, 7, kBanker}));
  EXPECT_THAT(Find("BBTBB"), ElementsAre(Occurrence{kDragon, kBanker, 4, 0, 4, kBanker}));
  EXPECT_THAT(Find("TTT"), IsEmpty());
}

TEST(Patterns, CountWholeStreaksOnly) {
  EXPECT_THAT(Find("BBPBPP"), IsEmpty());
  EXPECT_THAT(Find("BBBPPBBPP"), IsEmpty());
  EXPECT_THAT(Find("BBPPBBPPB"), ElementsAre(Occurrence{kDoubleJump, kBanker, 4, 0, 7, kBanker}));
  EXPECT_THAT(Find("BBPPBBPPBP"), ElementsAre(Occurrence{kDoubleJump, kBanker, 4, 0, 7}));
}

TEST(Patterns, AreEachListedOnceInOrder) {
  EXPECT_THAT(Find("PPPPPTBPPBPPBBPBBPBPBP"),
              ElementsAre(Occurrence{kDragon, kPlayer, 5, 0, 4},
                          Occurrence{kOneHallTwoRooms, kBanker, 4, 6, 11},
                          Occurrence{kOneHallTwoRooms, kBanker, 4, 12, 17},
                          Occurrence{kSingleJump, kPlayer, 5, 17, 21, kBanker}));
}

// What every shoe of some length shows, weighted by its chance.
struct Census {
  std::map<std::pair<Pattern, int>, double> pattern_chances;  // By pattern and least length.
  std::map<std::pair<Side, int>, double> streaks;
};

Census TakeCensus(const FairShoe& shoe) {
  const PatternMinimums shortest = test::Must(PatternMinimums::Create({2, 2, 2, 2}));
  Census census;
  for (int bits = 0; bits < 1 << shoe.decisions; ++bits) {
    std::string results;
    double chance = 1;
    for (int i = 0; i < shoe.decisions; ++i) {
      results += bits >> i & 1 ? 'B' : 'P';
      chance *= shoe.ChanceOf(bits >> i & 1 ? kBanker : kPlayer);
    }
    std::map<Pattern, int> longest;
    for (const Occurrence& found : Find(results, shortest)) {
      longest[found.pattern] = std::max(longest[found.pattern], found.length);
    }
    for (const auto& [pattern, most] : longest) {
      for (int length = 2; length <= most; ++length) {
        census.pattern_chances[{pattern, length}] += chance;
      }
    }
    for (const Streak& streak : FindStreaks(test::Winners(results))) {
      census.streaks[{streak.side, streak.length}] += chance;
    }
  }
  return census;
}

TEST(PatternChances, EqualBruteForceOnShortShoes) {
  for (int decisions = 0; decisions <= 13; ++decisions) {
    const FairShoe shoe{decisions, 0.6};
    Census census = TakeCensus(shoe);
    for (int length = 2; length <= decisions + 1; ++length) {
      for (const Pattern pattern : kPatterns) {
        EXPECT_NEAR(PatternChance(shoe, pattern, length),
                    (census.pattern_chances[{pattern, length}]), 1e-12)
            << decisions << " decisions, pattern " << static_cast<int>(pattern) << " of " << length;
      }
    }
    for (const Side side : {kBanker, kPlayer}) {
      double from = 0;
      for (int length = decisions + 1; length >= 1; --length) {
        const double exactly = census.streaks[{side, length}];
        from += exactly;
        EXPECT_NEAR(ExpectedStreaks(shoe, side, length), exactly, 1e-11);
        EXPECT_NEAR(ExpectedStreaksFrom(shoe, side, length), from, 1e-11);
      }
    }
  }
}

TEST(PatternChances, KeepTheirDigitsWhenTiny) {
  // Two of the 2^300 shoes alternate throughout, and two never do.
  const FairShoe shoe{300, 0.5};
  EXPECT_DOUBLE_EQ(PatternChance(shoe, kSingleJump, 300), std::ldexp(1, -299));
  EXPECT_DOUBLE_EQ(PatternChance(shoe, kDragon, 300), std::ldexp(1, -299));
}

}  // namespace
}  // namespace oddswright::roadmap
