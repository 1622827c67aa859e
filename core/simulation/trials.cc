#include "core/simulation/trials.h"

#include <algorithm>

#include "core/math/int128.h"

namespace oddswright {
namespace {

// The first range that holds a trial at or after `trial`.
auto FirstReaching(auto& ranges, uint64_t trial) {
  return std::partition_point(ranges.begin(), ranges.end(),
                              [&](const TrialRange& range) { return range.end <= trial; });
}

}  // namespace

TrialRange ShardOf(TrialRange whole, uint32_t index, uint32_t count) {
  const auto boundary = [&](Uint128 part) {
    return whole.begin + static_cast<uint64_t>(part * whole.size() / count);
  };
  return {boundary(index), boundary(Uint128{index} + 1)};
}

uint64_t TrialSet::size() const {
  uint64_t trials = 0;
  for (const TrialRange& range : ranges_) trials += range.size();
  return trials;
}

TrialRange TrialSet::FirstOverlap(TrialRange range) const {
  const auto held = FirstReaching(ranges_, range.begin);
  if (held == ranges_.end() || held->begin >= range.end) return {};
  return {std::max(held->begin, range.begin), std::min(held->end, range.end)};
}

void TrialSet::Add(TrialRange range) {
  if (range.empty()) return;
  auto next = FirstReaching(ranges_, range.begin);
  if (next != ranges_.end() && next->begin == range.end) {
    range.end = next->end;
    next = ranges_.erase(next);
  }
  if (next != ranges_.begin() && std::prev(next)->end == range.begin) {
    std::prev(next)->end = range.end;
  } else {
    ranges_.insert(next, range);
  }
}

std::vector<TrialRange> TrialSet::GapsIn(TrialRange range) const {
  std::vector<TrialRange> gaps;
  for (TrialRange held = FirstOverlap(range); !held.empty(); held = FirstOverlap(range)) {
    if (held.begin > range.begin) gaps.push_back({range.begin, held.begin});
    range.begin = held.end;
  }
  if (!range.empty()) gaps.push_back(range);
  return gaps;
}

}  // namespace oddswright
