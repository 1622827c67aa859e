#pragma once

#include <cstddef>
#include <cstdint>

#include "core/random/philox.h"

namespace oddswright {

// The random words of one substream of one trial. Block b of four words is Philox of the counter
// (b, substream, low word of trial, high word of trial) with the seed as key, so any trial can be
// played alone, and what one substream draws never moves another.
class RandomStream {
 public:
  RandomStream(uint64_t seed, uint64_t trial, uint32_t substream)
      : seed_(seed), counter_{0, substream, LowWord(trial), HighWord(trial)} {}

  uint32_t NextWord() {
    if (used_ == block_.size()) {
      block_ = Philox(counter_, seed_);
      ++counter_[0];
      used_ = 0;
    }
    return block_[used_++];
  }

  // The next word w that splits evenly among `outcomes`, so that floor(w * outcomes / 2^32) is
  // exactly uniform (Lemire, 2019). Fewer than outcomes / 2^32 of all words are passed over.
  uint32_t NextFairWord(uint32_t outcomes) {
    while (true) {
      const uint32_t word = NextWord();
      const uint32_t remainder = word * outcomes;
      if (remainder >= outcomes || remainder >= UnfairWords(outcomes)) return word;
      ++rejections_;
    }
  }

  // Uniform in [0, bound), for bound > 0.
  uint32_t Below(uint32_t bound) { return HighWord(uint64_t{NextFairWord(bound)} * bound); }

  // How many words were passed over. Tests use it to find trials that take the rare path.
  int rejections() const { return rejections_; }

  // 2^32 mod outcomes.
  static constexpr uint32_t UnfairWords(uint32_t outcomes) { return -outcomes % outcomes; }

 private:
  uint64_t seed_;
  PhiloxBlock counter_;
  PhiloxBlock block_{};
  size_t used_ = block_.size();
  int rejections_ = 0;
};

}  // namespace oddswright
