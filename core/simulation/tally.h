// What trials add up to. A tally holds only integer sums and records, whose merging is exact and
// does not depend on order: that is why threads, shards and resumed runs agree to the last digit.

#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "core/math/int128.h"

namespace oddswright {

// The highest value that any trial reached. Among equals the lowest trial holds it.
struct Record {
  static constexpr uint64_t kNoTrial = std::numeric_limits<uint64_t>::max();

  int64_t value = std::numeric_limits<int64_t>::min();
  uint64_t trial = kNoTrial;

  void Offer(int64_t reached, uint64_t by_trial) {
    if (reached > value || (reached == value && by_trial < trial)) *this = {reached, by_trial};
  }
  friend bool operator==(const Record&, const Record&) = default;
};

// Where an experiment keeps a run of sums, or a record, in its tallies.
struct SumsSlot {
  size_t first = 0;
  size_t size = 0;
};
struct RecordSlot {
  size_t index = 0;
};

class Tally;

// The shape of an experiment's tallies, and the bounds that every true one keeps. Checkpoints store
// the slots in the order that they were added.
class TallyLayout {
 public:
  // `size` sums, to each of which one trial adds between `least` and `most`.
  SumsSlot AddSums(size_t size, Int128 least, Int128 most);

  // `size` counts, of which every trial raises exactly one by one.
  SumsSlot AddHistogram(size_t size);

  RecordSlot AddRecord() { return {records_++}; }

  size_t sums() const { return sums_; }
  size_t records() const { return records_; }

  // The most trials that cannot overflow a sum.
  uint64_t MaxTrials() const;

  // Whether `tally` has this shape and keeps its bounds. Its trials are at most MaxTrials().
  bool Admits(const Tally& tally) const;

 private:
  struct Group {
    SumsSlot slot;
    Int128 least;
    Int128 most;
    bool is_histogram;
  };

  std::vector<Group> groups_;
  size_t sums_ = 0;
  size_t records_ = 0;
};

class Tally {
 public:
  explicit Tally(const TallyLayout& layout) : sums_(layout.sums()), records_(layout.records()) {}

  std::span<Int128> operator[](SumsSlot slot) { return sums().subspan(slot.first, slot.size); }
  std::span<const Int128> operator[](SumsSlot slot) const {
    return sums().subspan(slot.first, slot.size);
  }
  Record& operator[](RecordSlot slot) { return records_[slot.index]; }
  const Record& operator[](RecordSlot slot) const { return records_[slot.index]; }

  std::span<Int128> sums() { return sums_; }
  std::span<const Int128> sums() const { return sums_; }
  std::span<Record> records() { return records_; }
  std::span<const Record> records() const { return records_; }

  uint64_t trials() const { return trials_; }
  void CountTrials(uint64_t trials) { trials_ += trials; }

  // Adds a tally of the same layout, over other trials.
  void Merge(const Tally& other);
  void Clear();

  friend bool operator==(const Tally&, const Tally&) = default;

 private:
  uint64_t trials_ = 0;
  std::vector<Int128> sums_;
  std::vector<Record> records_;
};

}  // namespace oddswright
