#include "core/simulation/tally.h"

#include <algorithm>
#include <numeric>

namespace oddswright {

SumsSlot TallyLayout::AddSums(size_t size, Int128 least, Int128 most) {
  const SumsSlot slot{sums_, size};
  groups_.push_back({slot, least, most, /*is_histogram=*/false});
  sums_ += size;
  return slot;
}

SumsSlot TallyLayout::AddHistogram(size_t size) {
  const SumsSlot slot = AddSums(size, 0, 1);
  groups_.back().is_histogram = true;
  return slot;
}

uint64_t TallyLayout::MaxTrials() const {
  constexpr Int128 kLargestSum = Int128{1} << 126;
  Int128 trials = std::numeric_limits<int64_t>::max();
  for (const Group& group : groups_) {
    trials = std::min(trials, kLargestSum / std::max({-group.least, group.most, Int128{1}}));
  }
  return static_cast<uint64_t>(trials);
}

bool TallyLayout::Admits(const Tally& tally) const {
  if (tally.sums().size() != sums_ || tally.records().size() != records_) return false;
  const Int128 trials = tally.trials();
  return std::all_of(groups_.begin(), groups_.end(), [&](const Group& group) {
    const std::span<const Int128> sums = tally[group.slot];
    const auto possible = [&](Int128 sum) {
      return sum >= trials * group.least && sum <= trials * group.most;
    };
    return std::all_of(sums.begin(), sums.end(), possible) &&
           (!group.is_histogram || std::accumulate(sums.begin(), sums.end(), Int128{0}) == trials);
  });
}

void Tally::Merge(const Tally& other) {
  trials_ += other.trials_;
  for (size_t i = 0; i < sums_.size(); ++i) sums_[i] += other.sums_[i];
  for (size_t i = 0; i < records_.size(); ++i) {
    records_[i].Offer(other.records_[i].value, other.records_[i].trial);
  }
}

void Tally::Clear() {
  trials_ = 0;
  std::fill(sums_.begin(), sums_.end(), 0);
  std::fill(records_.begin(), records_.end(), Record{});
}

}  // namespace oddswright
