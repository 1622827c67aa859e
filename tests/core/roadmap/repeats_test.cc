#include "core/roadmap/repeats.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "core/random/stream.h"

namespace oddswright::roadmap {
namespace {

std::vector<Repeat> RepeatsIn(const std::string& text, size_t least_length) {
  std::vector<Repeat> repeats;
  FindRepeats(text, least_length, [&](const Repeat& repeat) { repeats.push_back(repeat); });
  return repeats;
}

size_t LongestRepeatByEveryPair(const std::string& text) {
  size_t longest = 0;
  for (size_t later = 0; later < text.size(); ++later) {
    for (size_t earlier = 0; earlier < later; ++earlier) {
      size_t length = 0;
      while (earlier + length < later && text[later + length] != kBreak &&
             text[earlier + length] == text[later + length]) {
        ++length;
      }
      longest = std::max(longest, length);
    }
  }
  return longest;
}

TEST(FindRepeats, FindsTheLongestThatComparingEveryPairDoesAndNoLonger) {
  for (int seed = 0; seed < 300; ++seed) {
    RandomStream random(seed, 0, 0);
    std::string text;
    for (int i = 0; i < 10 + seed; ++i) {
      text += random.Below(50) == 0 ? kBreak : static_cast<char>('a' + random.Below(2 + seed % 12));
    }
    const size_t longest = LongestRepeatByEveryPair(text);
    EXPECT_TRUE(RepeatsIn(text, longest + 1).empty()) << seed;
    if (longest == 0) continue;
    const std::vector<Repeat> repeats = RepeatsIn(text, longest);
    EXPECT_FALSE(repeats.empty()) << seed;
    for (const Repeat& repeat : repeats) {
      EXPECT_EQ(text.substr(repeat.earlier, longest), text.substr(repeat.later, repeat.length));
    }
  }
}

TEST(FindRepeats, CoversAMonotonousTextInAFewSteps) {
  const std::vector<Repeat> repeats = RepeatsIn(std::string(100'000, 'b'), 20);
  ASSERT_FALSE(repeats.empty());
  EXPECT_LT(repeats.size(), 20);
  EXPECT_EQ(repeats.back().later + repeats.back().length, 100'000);
}

}  // namespace
}  // namespace oddswright::roadmap
