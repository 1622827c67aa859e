#pragma once

#include <cstdint>
#include <vector>

namespace oddswright {

// The trials begin, begin + 1 ... end - 1.
struct TrialRange {
  uint64_t begin = 0;
  uint64_t end = 0;

  uint64_t size() const { return end - begin; }
  bool empty() const { return begin == end; }
  friend bool operator==(const TrialRange&, const TrialRange&) = default;
};

// Part `index` of `count` nearly equal parts of `whole`.
TrialRange ShardOf(TrialRange whole, uint32_t index, uint32_t count);

// A set of trials, as ascending ranges that do not touch.
class TrialSet {
 public:
  const std::vector<TrialRange>& ranges() const { return ranges_; }
  uint64_t size() const;

  // One past the last trial, or 0.
  uint64_t end() const { return ranges_.empty() ? 0 : ranges_.back().end; }

  // The first run of trials that are both in `range` and in the set; empty if there is none.
  TrialRange FirstOverlap(TrialRange range) const;

  // `range` must not overlap the set.
  void Add(TrialRange range);

  // The trials of `range` that are not in the set.
  std::vector<TrialRange> GapsIn(TrialRange range) const;

  friend bool operator==(const TrialSet&, const TrialSet&) = default;

 private:
  std::vector<TrialRange> ranges_;
};

}  // namespace oddswright
