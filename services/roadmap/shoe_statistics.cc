#include "services/roadmap/shoe_statistics.h"

#include <algorithm>
#include <vector>

#include "core/roadmap/pattern_chance.h"
#include "core/roadmap/randomness.h"
#include "services/convert/roadmap.h"

namespace oddswright::services {
namespace {

using roadmap::Side;

v1::ShoeStatistics::Frequency Frequency(v1::Winner winner, int64_t count, int64_t hands,
                                        double chance) {
  const roadmap::TestResult test = roadmap::TestCount(count, hands, chance);
  v1::ShoeStatistics::Frequency proto;
  proto.set_winner(winner);
  proto.set_count(static_cast<int>(count));
  proto.set_expected(test.expected);
  proto.set_p_value(test.p_value);
  return proto;
}

void AddStreaks(std::span<const roadmap::Streak> streaks, const roadmap::FairShoe& fair,
                v1::ShoeStatistics& statistics) {
  int longest = 0;
  for (const roadmap::Streak& streak : streaks) longest = std::max(longest, streak.length);
  for (int length = 1; length <= longest; ++length) {
    const auto expected =
        length == longest ? roadmap::ExpectedStreaksFrom : roadmap::ExpectedStreaks;
    v1::ShoeStatistics::Streaks& row = *statistics.add_streaks();
    row.set_length(length);
    row.set_or_longer(length == longest);
    row.set_expected_banker(expected(fair, Side::kBanker, length));
    row.set_expected_player(expected(fair, Side::kPlayer, length));
  }
  for (const roadmap::Streak& streak : streaks) {
    v1::ShoeStatistics::Streaks& row = *statistics.mutable_streaks(streak.length - 1);
    if (streak.side == Side::kBanker) {
      row.set_banker(row.banker() + 1);
    } else {
      row.set_player(row.player() + 1);
    }
  }
}

}  // namespace

v1::ShoeStatistics CompareWithChance(const roadmap::OutcomeCounts& outcomes,
                                     std::span<const roadmap::Streak> streaks,
                                     const roadmap::PatternMinimums& minimums,
                                     const roadmap::OutcomeChances& chances) {
  v1::ShoeStatistics proto;
  const int64_t hands = outcomes.hands();
  *proto.add_frequencies() = Frequency(v1::WINNER_BANKER, outcomes.banker, hands, chances.banker);
  *proto.add_frequencies() = Frequency(v1::WINNER_PLAYER, outcomes.player, hands, chances.player);
  *proto.add_frequencies() = Frequency(v1::WINNER_TIE, outcomes.ties, hands, chances.tie);

  const roadmap::FairShoe fair = roadmap::FairShoeLike(outcomes, chances);
  AddStreaks(streaks, fair, proto);

  const std::vector<roadmap::Occurrence> found = roadmap::FindPatterns(streaks, minimums);
  for (const roadmap::Pattern pattern : roadmap::kPatterns) {
    v1::ShoeStatistics::PatternCount& row = *proto.add_pattern_counts();
    row.set_pattern(ToProto(pattern));
    row.set_count(
        static_cast<int>(std::ranges::count(found, pattern, &roadmap::Occurrence::pattern)));
    row.set_chance(roadmap::PatternChance(fair, pattern, minimums[pattern]));
  }
  return proto;
}

}  // namespace oddswright::services
